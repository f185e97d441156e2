import { expect, test } from 'vitest';
import { innerTemplateFor, templateFor } from '../../../src/engine/describe/template.ts';
import { likeliest } from '../../../src/language/likeliest.ts';
import { parseSentence } from '../../../src/language/parse.ts';
import { isElementAction } from '../../../src/language/types.ts';

const stepOf = (text) => ({ text, lookup: (name) => `${name}'s value`, generalise: (words) => words });
const actionOf = ({ text, lookup }, at = 0) =>
  likeliest(parseSentence(text, lookup)[at].options.filter(isElementAction));
const purposeOf = () => 'click';

test.each([
  'Shift-click Old',
  'Ctrl-click Old',
  'Double-click Old',
  'Right-click Old',
  'Hover over Old',
  "Append 'x' to Old",
  'Type ${name} into Old',
  "Type '$${name}' into Old",
  `Type "it's" into Old`,
  'Clear Old',
  "Deselect 'a' and 'b' from Old",
  'Uncheck Old',
  'Press Cmd+k in Old',
  "Upload 'a.txt' to Old",
  "Drag Old to 'Done'",
])('%s keeps its verb and details, with or without its step', (text) => {
  const step = stepOf(text);
  const action = actionOf(step);
  expect(templateFor(action, purposeOf, step).fill("'New'").sentence).toBe(text.replace('Old', "'New'"));
  const alone = templateFor(action, purposeOf).fill("'New'").sentence;
  expect({ ...actionOf(stepOf(alone)), target: undefined }).toEqual({ ...action, target: undefined });
});

test.each([
  ['Click Old twice', 0, "Click 'New' twice", true],
  ['Click Old if it is shown', 0, "Click 'New' if it is shown", true],
  ['Type Old into Old', 0, "Type Old into 'New'", true],
  ['Click Old, then hover over Old', 1, "Click Old, then hover over 'New'", true],
  ['Clear Old, then type x into it', 0, "Clear 'New', then type x into it", true],
  ['Enter ${email}', 0, "Type '${email}' into 'New'", true],
  ['Enter ${email} and press Tab', 0, "Type '${email}' into 'New'", false],
])('%s changes only in its clause %i', (text, at, sentence, isWholeStep) => {
  const step = stepOf(text);
  expect(templateFor(actionOf(step, at), purposeOf, step).fill("'New'")).toMatchObject({ sentence, isWholeStep });
});

test('words that would add an action are refused', () => {
  const step = stepOf('Click Old');
  expect(templateFor(actionOf(step), purposeOf, step).fill("'New', then click 'Delete'")).toBeUndefined();
});

test("a drag's other end, and a search's field, keep the sentence's own verb", () => {
  const drag = stepOf('Drag ${card} onto Old');
  const drop = { type: 'hover', target: actionOf(drag).onto };
  expect(innerTemplateFor(drop, 'area', drag).fill("'New'").sentence).toBe("Drag ${card} onto 'New'");
  const search = stepOf("Search for 'tea'");
  const field = { ...parseSentence(search.text, search.lookup)[0].options[0], type: 'fill' };
  expect(innerTemplateFor(field, 'field', search).fill("'New'").sentence).toBe("Search for 'tea' in 'New'");
  expect(innerTemplateFor(drop, 'click', stepOf('Accept the dialog'))).toBeUndefined();
});
