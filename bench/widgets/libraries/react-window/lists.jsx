import { PARCELS, SHUFFLED } from 'bench/list-data.js';
import { page, useReported } from 'bench/react.jsx';
import { FixedSizeList } from 'react-window';

const Row = ({ index, style, data: { names, set } }) => (
  <div style={style}>
    <span>{names[index]}</span>{' '}
    <button type="button" onClick={() => set(names[index])}>
      Track
    </button>
  </div>
);

const list = (names) =>
  page(() => {
    const [, set] = useReported(null);
    return (
      <>
        <h2>Parcels</h2>
        <FixedSizeList height={300} width={400} itemCount={names.length} itemSize={36} itemData={{ names, set }}>
          {Row}
        </FixedSizeList>
      </>
    );
  });

export const parcels = list(PARCELS);
export const shuffled = list(SHUFFLED);
