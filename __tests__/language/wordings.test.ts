import { expect, test } from 'vitest';
import { isSetup, parseAssertion, parseSentence } from '../../src/language/parse.ts';
import { clickOnOwnWords } from '../../src/language/plan.ts';
import { unfilled } from '../../src/language/variables.ts';
import { restated } from '../support/restated.ts';

test.each([
  // Noun phrases
  ['Click the button in the dialog labelled OK', "click the button 'OK' in the dialog"],
  ['Click the Help link that is located in the footer', "click the link 'Help' in the footer"],
  ['Open the project named "Apollo"', "click 'Apollo'"],
  ['Click on "Archive" "link"', "click the link 'Archive'"],
  ["Click the element with id 'pay'", `click 'css=[id="pay"]'`],
  ['Click Edit (the second one)', "click the second 'Edit'"],
  ['Click Edit (in the Billing section)', "click 'Edit' in the section 'Billing'"],
  ['Click the bottom Save button', "click the button 'Save' at the bottom"],
  ['Click the + icon in the top-right corner of the dialog', "click the icon '+' at the top right in the dialog"],
  ['Click the arrow to the left of Save', "click 'arrow' left of 'Save'"],
  [
    'Hover over the row for Ann and click its Delete button',
    "hover over the row 'Ann'; then click the button 'Delete' next to the row 'Ann'",
  ],
  ['In the upper-right corner, click Save', "click 'Save' at the top right"],
  ["To the right of 'Bob', click Edit", "click 'Edit' right of 'Bob'"],
  ['In the dialog, select **Delete**', "choose 'Delete' in the dialog"],
  ["Delete 'Mug' by clicking the trash icon", "click the icon 'trash' next to 'Mug'"],
  ['Click the button to delete the account', "click the button 'delete account'"],
  ['3.Click Save', "click 'Save'"],
  ['Go to - /help', 'open /help'],
  ["Click 'Skip' (we will fill this in later)", "click 'Skip'"],
  ['Click the Search button, which is marked by a magnifier icon', "click the icon 'Search'"],
  ['Side menu > Billing > Invoices', "click 'Billing' in the side menu; then click 'Invoices'"],
  ['Press Tab until the focus is on the Town field', "press Tab until the field 'Town' has the focus"],
  ['Add the lamp to my basket', "click the lamp 'Add to basket'"],
  // Fields and values
  ['She enters Title as "Mug"', "type 'Mug' into 'Title'"],
  ['Enter "Mug" as the title', "type 'Mug' into 'title'"],
  ["Type in the Title field 'Mug'", "type 'Mug' into the field 'Title'"],
  ["Enter 'Ada' and 'Leeds' into Name and Town", "type 'Ada' into 'Name'; then type 'Leeds' into 'Town'"],
  ["Enter a town (e.g. 'Leeds') in the Town field", "type 'Leeds' into the field 'Town'"],
  ['Select colour: "Red"', "select 'Red' from 'colour'"],
  ['Colour: select Red', "select 'Red' from 'Colour'"],
  ['Select March 25, 2031 in Start date', "select 'March 25, 2031' from 'Start date'"],
  ['Set Stay from 2031-04-07 to 2031-05-02', "type '2031-04-07 to 2031-05-02' into 'Stay'"],
  ['Use the Colour dropdown to select Red', "select 'Red' from the dropdown 'Colour'"],
  ['Clear the Gift wrap checkbox', "uncheck the checkbox 'Gift wrap'"],
  ["Fill Name and Town with 'x'", "type 'x' into 'Name'; then type 'x' into 'Town'"],
  ["Re-enter the password 'tea'", "type 'tea' into 'confirm password'"],
  ['Enter the email ada@example.com in Login', "type 'ada@example.com' into 'Login'"],
  ['Enter town="Leeds" and name="Ada"', "type 'Leeds' into 'town'; then type 'Ada' into 'name'"],
  ['Email: ada@example.com', "type 'ada@example.com' into 'Email'"],
  ['Select Colour (e.g. Red)', "select 'Red' from 'Colour'"],
  ["The cashier enters 'City' as 'Leeds' in the text field", "type 'Leeds' into 'City'"],
  ['Select the Colour dropdown as "Red"', "select 'Red' from the dropdown 'Colour'"],
  ["Select 'Red' in Colour, for example", "select 'Red' from 'Colour'"],
  ['**Town**: New York', "type 'New York' into 'Town'"],
  ["Choose 'cv.txt' from my computer", "upload 'cv.txt' to the field"],
  ["Set the radio button to 'Express'", "choose the radio 'Express'"],
  ["Context click 'notes.txt'", "right-click 'notes.txt'"],
  // Widgets
  ['Drag the Volume slider to 70', "type '70' into the slider 'Volume'"],
  ['Give 4 stars', "type '4' into the rating"],
  ["Remove the tag 'old' from Tags", "deselect 'old' from 'Tags'"],
  ['Drag Rent by its handle below Food', "drag 'Rent' after 'Food'"],
  ['Go to page 3 of the Orders table', "turn to page 3 in the table 'Orders'"],
  ['Paste into Code', "press ControlOrMeta+v in 'Code'"],
  ['Scroll down in the Results list', "scroll down in the list 'Results'"],
  // Keys, addresses and paths
  ['Close the menu with Esc', 'press the key Escape'],
  ['Press Enter or click Go', 'press the key Enter'],
  ['Tab to the Save button', "press Tab until the button 'Save' has the focus"],
  ['Navigate to: `/help`', 'open /help'],
  ['Go to [Help](https://example.com/help)', 'open https://example.com/help'],
  ['Open **File → Export → PDF**.', "click 'File'; then click 'Export'; then click 'PDF'"],
  ['File > Export', "click 'File'; then click 'Export'"],
  ['Click outside the dialog', 'click outside the dialog'],
  // Pages, conditions and results
  ['On the Orders page, click Delete', "expect page Orders; then click 'Delete'"],
  ['Click Delete on the "Orders" page', "expect page Orders; then click 'Delete'"],
  ["Given I'm on /orders", 'open /orders, unless that page is open; then expect url /orders'],
  ['Then I am on the Orders page', 'expect page Orders'],
  ["Then I am on the 'Billing' tab", 'expect element_state checked'],
  ["Click 'Later' (if available)", "click 'Later', if it is shown"],
  ["Click 'Later' if 'Update' is shown", "expect visible_text Update, or else skip the rest; then click 'Later'"],
  ['Check Gift wrap if it is not already checked', "check 'Gift wrap'"],
  ["Click Save to verify that 'Saved' is shown", "click 'Save'; then expect visible_text Saved"],
  ["Click Save to confirm the status is 'Paid'", "click 'Save'; then expect visible_text"],
  ['Click Save so that the total is 40', "click 'Save'; then expect visible_text"],
  ['Click Save to confirm the order', "click 'Save'"],
  ["Click Yes to delete 'Mug'", "click 'Yes'"],
  ['Once the page has loaded, click Save', "wait until the page is at rest; then click 'Save'"],
  ['Type field is empty', 'expect field_value'],
])('%s', (sentence, reading) => {
  expect(restated(sentence)).toBe(reading);
});

test.each([
  ['Click Try again', "click 'Try again'"],
  ['Click Out of stock', "click 'Out of stock'"],
  ['Select Best value from Sort', "select 'Best value' from 'Sort'"],
  ['Click OK to confirm', 'accept the dialog'],
  ['Move the mouse over Help', "hover over 'Help'"],
  ['Click Edit (Reports)', "click 'Edit (Reports)'"],
  ['Enter a=b into Formula', "type 'a=b' into 'Formula'"],
  ['Click Buy now', "click 'Buy now'"],
  ['Click Move to archive', "click 'Move to archive'"],
  ['Click Continue without saving', "click 'Continue without saving'"],
  ['Press Return to start', "click 'Return to start'"],
  ['Type tea into Password again', "type 'tea' into 'Password again'"],
  ['Fill Note with see you again', "type 'see you again' into 'Note'"],
  ['Search for how to save the world', "search for 'how to save the world' with the field 'search'"],
  ['Type **bold** into Body', "type '**bold**' into 'Body'"],
  ["Click 'Price > 100'", "click 'Price > 100'"],
])('%s has no remark', (sentence, reading) => {
  expect(restated(sentence)).toBe(reading);
});

test.each([
  "The system selects 'Red'",
  'Dashboard opens Settings',
  'The editor opens the file',
  'Then the user has navigated to /cart',
  "Type 'Mug' into it",
  "Then Quantity: '3'",
  'Long press Save',
  'Add the cheapest to the cart',
  '**Town**: any large town',
  "Click 'Skip' (we will pay first)",
  'Cancelled',
  'Type hello but do not submit',
  "Click the dropdown to select 'Red'",
  'Verify the link works by clicking Help',
  "Set Name to 'Bob' by clicking Edit",
  "Click 'Save' to check it works",
  "Click 'Delete' to delete the user 'Bob'",
])('%s is not carried out', (sentence) => {
  const options = (parseSentence(sentence, unfilled) ?? []).flatMap(({ options }) => options);
  expect(options.filter(({ type }) => type !== 'check')).toEqual([]);
});

test.each([
  [['I am on the Orders page'], true],
  [['I am on /orders'], false],
  [['Then I am on the Orders page'], false],
  [['Given I open /', 'And I click Later', 'And I am on the Orders page'], true],
  [['Given I open /', 'When I click Orders', 'And I am on the Orders page'], false],
  [['Click Orders', 'I am on the Orders page'], false],
])('whether the last of %j may go to its page is %s', (steps, expected) => {
  expect(isSetup(steps)).toBe(expected);
});

test.each([
  ['The user verifies the Town field has a value', 'the Town field is not empty'],
  ['The Town field is not filled in', 'The Town field is empty'],
  ["The status appears as 'Paid'", "The status is 'Paid'"],
  ["I see in the Billing section that the total is '5'", "In the Billing section, the total is '5'"],
  ["The title of the Help page is 'FAQ'", "The Help page title is 'FAQ'"],
])('%s checks the same as: %s', (sentence, plain) => {
  expect(parseAssertion(sentence, unfilled).checks).toEqual(parseAssertion(plain, unfilled).checks);
});

test('"Go to Home" follows a link of that name, and otherwise opens the base URL', () => {
  const [{ options }] = parseSentence('Go to Home', unfilled);
  expect(options).toMatchObject([{ type: 'visit' }, { type: 'open', address: '' }]);
});

test('an assertion never goes to the page that it names', () => {
  expect(parseAssertion('Given I am on the Orders page', unfilled).checks).toMatchObject([{ kind: 'page' }]);
});

test.each([
  ['When I booked the room', ['When I booked the room', 'book the room', 'book room']],
  ['Given I have signed in', ['Given I have signed in']],
])('%s may be a control that says so', (sentence, names) => {
  expect(clickOnOwnWords(sentence).target.readings.map(({ name }) => name)).toEqual(names);
});

test('a list may have hundreds of options', () => {
  const values = Array.from({ length: 200 }, (_, at) => `Option ${at}`);
  const [{ options }] = parseSentence(`Select ${values.map((value) => `'${value}'`).join(', ')} from Tags`, unfilled);
  expect(options).toContainEqual(expect.objectContaining({ type: 'select', values }));
});
