export function TableHead({ headings }: { readonly headings: readonly (string | number)[] }) {
  return (
    <thead>
      <tr>
        {headings.map((heading, column) => (
          <th key={column} scope="col">
            {heading}
          </th>
        ))}
      </tr>
    </thead>
  );
}
