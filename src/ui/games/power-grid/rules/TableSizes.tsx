import { FUELS } from '../../../../rules/power-grid/fuel';
import { tableSize, type TableSize } from '../../../../rules/power-grid/table-size';
import { TableHead } from '../../../kit/TableHead';
import { gridRulesText } from '../words/rules';
import { gridText } from '../words/table';
import styles from './rules.module.css';

const text = gridRulesText.reference;

const SEATS = [2, 3, 4, 5, 6];
const FIGURES = ['regions', 'removed', 'mostPlants', 'stepTwoAt', 'endsAt'] as const;

function row(heading: string, cell: (size: TableSize) => string | number) {
  return (
    <tr key={heading}>
      <th scope="row">{heading}</th>
      {SEATS.map((seats) => (
        <td key={seats}>{cell(tableSize(seats))}</td>
      ))}
    </tr>
  );
}

export function TableSizes() {
  return (
    <table className={styles.sizes}>
      <TableHead headings={[text.players, ...SEATS]} />
      <tbody>
        {FIGURES.map((figure) => row(text.sizes[figure], (size) => size[figure]))}
        {FUELS.map((fuel) =>
          row(text.refill(gridText.fuels[fuel]), ({ refills }) => refills[fuel].join('/')),
        )}
      </tbody>
    </table>
  );
}
