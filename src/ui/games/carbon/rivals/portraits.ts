/** Never inlined, so that a picture is fetched only when its rival is shown. */
const URLS = import.meta.glob<string>('./portraits/*.svg', {
  eager: true,
  query: '?no-inline',
  import: 'default',
});

export function portraitOf(style: string): string {
  return URLS[`./portraits/${style}.svg`]!;
}
