import { page, testExamples } from '../support/reference.ts';

testExamples('docs/elements.md', page, {
  'Click Delete in the row for INV-12': ['delete INV-12'],
  "Click the Edit button next to 'INV-7'": ['edit INV-7'],
  "Click the button to the left of 'Save draft'": ['save'],
  'Click Contact at the top right': ['foot contact'],
  'Click Update in the Billing section': ['billing'],
  'In the Shipping section, click Update': ['shipping'],
  'Click Contact in the footer': ['foot contact'],
  'Click the second Delete button': ['delete INV-7'],
  'Click Edit in the last row': ['edit INV-7'],
  "Click 'css=footer a'": ['foot contact'],
  "Click 'xpath=//footer//a'": ['foot contact'],
  'Click the gear': ['settings'],
});
