import { DragDropContext, Draggable, Droppable } from '@hello-pangea/dnd';
import { BOARD, orderOf, TIMES } from 'bench/drag-data.js';
import { page, useReported } from 'bench/react.jsx';

const Item = ({ name, index, hasGrip }) => (
  <Draggable draggableId={name} index={index}>
    {({ innerRef, draggableProps, dragHandleProps }) => (
      <div ref={innerRef} className="item" {...draggableProps} {...(!hasGrip && dragHandleProps)}>
        {hasGrip && <span {...dragHandleProps}>:: </span>}
        {name}
      </div>
    )}
  </Draggable>
);

const List = ({ id, names, direction, hasGrip }) => (
  <Droppable droppableId={id} direction={direction}>
    {({ innerRef, droppableProps, placeholder }) => (
      <div ref={innerRef} className={direction ? 'across' : 'list'} {...droppableProps}>
        {names.map((name, index) => (
          <Item key={name} name={name} index={index} hasGrip={hasGrip} />
        ))}
        {placeholder}
      </div>
    )}
  </Droppable>
);

const sortable = (first, options) =>
  page(() => {
    const [lists, set] = useReported(first, (all) => orderOf(Object.values(all)));
    const onDragEnd = ({ source, destination }) => {
      if (!destination) return;
      const next = structuredClone(lists);
      next[destination.droppableId].splice(destination.index, 0, ...next[source.droppableId].splice(source.index, 1));
      set(next);
    };
    return (
      <DragDropContext onDragEnd={onDragEnd}>
        <div className={options ? undefined : 'board'}>
          {Object.entries(lists).map(([id, names]) => (
            <div key={id} className={options ? undefined : 'column'}>
              <h3>{id}</h3>
              <List id={id} names={names} {...options} />
            </div>
          ))}
        </div>
      </DragDropContext>
    );
  });

export const whole = sortable({ Times: TIMES }, {});
export const grip = sortable({ Times: TIMES }, { hasGrip: true });
export const across = sortable({ Times: TIMES }, { direction: 'horizontal' });
export const board = sortable(BOARD);
