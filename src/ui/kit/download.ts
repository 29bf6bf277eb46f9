const TYPES = {
  json: 'application/json',
  csv: 'text/csv',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
} as const;

export type FileType = keyof typeof TYPES;

/** Long enough for a browser that first asks where to put the file. */
const KEEP_MILLISECONDS = 60_000;

/** Hands the person a file, named after `title` in letters that every file system takes. */
export function download(title: string, extension: FileType, content: BlobPart): void {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['tower'];
  const link = document.createElement('a');
  link.download = `${words.join('-')}.${extension}`;
  link.href = URL.createObjectURL(new Blob([content], { type: TYPES[extension] }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MILLISECONDS);
}

export function downloadJson(title: string, value: unknown): void {
  download(title, 'json', `${JSON.stringify(value, null, 2)}\n`);
}
