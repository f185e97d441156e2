import type { Meaning } from '../meanings.ts';
import type { Match, Rule } from '../rule.ts';
import type { Action } from '../types.ts';
import { upload } from './choices.ts';

const BY_HANDLE = '[(by|using|with) (its|the) [drag] (handle|grip)]';
const DRAG = `([click and] drag [and drop]|drag-and-drop|drag & drop|drop|move) {target} ${BY_HANDLE} [and drop it|over]`;
const JUST = '[just|right|directly]';
/** A slot that ends or starts like this has taken some of the pattern's own words. */
const CUT_SHORT =
  / (and drop it|(by|using|with) (its|the) (drag )?(handle|grip)|to|just|directly)$|^(just |right |directly )?(above|before|below|after) |^(the )?(left|right) of |^(and|&) drop /;

export const DRAGGING: Rule<Meaning>[] = [
  {
    pattern: `${DRAG} (to|onto|on to|into|on|over|in|on top of) {onto} ${BY_HANDLE}`,
    means: (m) => {
      // "Drag A in the list above B" has no destination "the list above B".
      const hasSide =
        !['to', 'onto', 'into'].some((word) => m.said(word)) && /\b(above|before|below|after) /.test(m.text('onto'));
      const isPointer = /^(the |your |my )?(mouse|pointer|cursor|mouse pointer|mouse cursor)$/.test(m.text('target'));
      const dragged = hasSide || isPointer ? undefined : drag(m);
      return dragged && [dragged, ...dropFile(m)];
    },
  },
  {
    pattern: `${DRAG} [up] [to] ${JUST} (above|before|in front of|[the] left of) {onto} ${BY_HANDLE}`,
    means: (m) => drag(m, 'before'),
  },
  {
    pattern: `${DRAG} [down] [to] ${JUST} (below|after|under|beneath|behind|[the] right of) {onto} ${BY_HANDLE}`,
    means: (m) => drag(m, 'after'),
  },
];

function drag(m: Match, side?: 'before' | 'after'): Action | undefined {
  const isCutShort = [m.text('target'), m.text('onto')].some((words) => CUT_SHORT.test(words));
  if (isCutShort || (side && / (up|down|right|the)$/.test(m.text('target')))) return undefined;
  return { type: 'drag', target: m.target(), onto: m.target('onto'), ...(side && { side }) };
}

/** Dropping a file on an upload zone uploads it. */
function dropFile(m: Match): Action[] {
  const isZone = /drop ?zone|upload|drop area/i.test(m.text('onto')) || m.said('drop', 0);
  const [split] = isZone
    ? m.rest(0).split('rest', '(drag [and drop]|drop) [the file] {files} (to|onto|on|into|in) {target}')
    : [];
  return [(split && upload(split)) ?? []].flat();
}
