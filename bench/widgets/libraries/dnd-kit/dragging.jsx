import { closestCenter, DndContext, PointerSensor, useSensor, useSensors } from '@dnd-kit/core';
import { arrayMove, SortableContext, useSortable } from '@dnd-kit/sortable';
import { CSS } from '@dnd-kit/utilities';
import { orderOf, TIMES } from 'bench/drag-data.js';
import { page, useReported } from 'bench/react.jsx';

function Item({ id, hasGrip }) {
  const { attributes, listeners, setNodeRef, transform, transition } = useSortable({ id });
  const handle = { ...attributes, ...listeners };
  return (
    <div
      ref={setNodeRef}
      className="item"
      style={{ transform: CSS.Transform.toString(transform), transition }}
      {...(!hasGrip && handle)}
    >
      {hasGrip && (
        <button type="button" {...handle}>
          ::
        </button>
      )}
      {id}
    </div>
  );
}

const sortable = ({ hasGrip, activationConstraint, className, isLocked }) =>
  page(() => {
    const [items, set] = useReported(TIMES, (names) => orderOf([names]));
    const sensors = useSensors(useSensor(PointerSensor, { activationConstraint }));
    const onDragEnd = ({ active, over }) =>
      isLocked || set(arrayMove(items, items.indexOf(active.id), items.indexOf(over.id)));
    return (
      <DndContext sensors={sensors} collisionDetection={closestCenter} onDragEnd={onDragEnd}>
        <SortableContext items={items}>
          <div className={className}>
            {items.map((id) => (
              <Item key={id} id={id} hasGrip={hasGrip} />
            ))}
          </div>
        </SortableContext>
      </DndContext>
    );
  });

export const whole = sortable({ activationConstraint: { distance: 8 } });
export const grip = sortable({ hasGrip: true });
export const delay = sortable({ activationConstraint: { delay: 250, tolerance: 5 } });
export const across = sortable({ className: 'across', hasGrip: true });
export const locked = sortable({ isLocked: true });
