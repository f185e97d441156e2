# Written by a model from screenshots of the app, without its markup or the sentence reference.
# A Playwright script has carried out each case as written, and reached the state that the facts expect.
suite: Redmine
isolation: case
viewport: 1280x720
locale: en-US
env:
  PASSWORD: ${APP_PASSWORD}
cases:
  - id: login
    title: A user signs in
    steps:
      - Open /login
      - Type tester into Login
      - Type ${PASSWORD} into Password
      - Click the Login button
      - Expect 'Logged in as tester'

  - id: new-issue
    title: A feature is requested, with an assignee and a due date
    depends_on: login
    steps:
      - Open /projects/shop/issues
      - Click New issue
      - Select Feature from Tracker
      - Enter "Pay by invoice" as the subject
      - Write "Business customers ask for it." in the Description box
      - Set Assignee to Priya Nair
      - Set the due date to March 14, 2031
      - Click Create
      - "Expect the message 'Issue #9 created.'"

  - id: resolve-issue
    title: An issue is resolved with a note
    depends_on: login
    steps:
      - Open /projects/shop/issues
      - Click on the issue "Cart total ignores discounts"
      - Click the Edit link at the top of the issue
      - Change the status to Resolved
      - Choose 100 % in the % Done dropdown
      - Type "Discounts are now applied before tax" into Notes
      - Click Submit
      - The page should say "Status changed from New to Resolved"

  - id: row-menu
    title: A priority is raised from the issue list
    depends_on: login
    steps:
      - Go to /projects/shop/issues
      - Click the three dots at the end of the "Search is slow" row
      - Hover over Priority in the menu
      - Click Urgent
      - Check that the Priority column shows Urgent for "Search is slow"

  - id: saved-filter
    title: A filter is saved as a query
    depends_on: login
    steps:
      - Open /projects/shop/issues
      - Select Tracker from Add filter
      - In the Tracker filter, change the dropdown that says Bug to Support
      - Click Apply
      - Verify that "Wish list" is no longer listed
      - Click Save custom query
      - Type Support requests into Name, then click Save
      - Expect a "Support requests" link in the sidebar

  - id: log-time
    title: Time is logged on an issue
    depends_on: login
    steps:
      - Open /issues/3
      - Click the first "Log time" link
      - Enter 03/05/2025 in the Date field
      - Fill in Hours with 2.5 and Comment with "Redrew the logo"
      - Pick Design as the activity
      - Press the Create button
      - Expect 'Successful creation.'

  - id: delete-time
    title: A wrong time entry is deleted
    depends_on: login
    steps:
      - Open /projects/shop
      - Switch to the Spent time tab
      - Click the trash icon in the row with "Logged twice by mistake"
      - Click OK in the confirmation dialog
      - Expect 'Successful deletion.'
      - '"Logged twice by mistake" should be gone from the table'

  - id: add-member
    title: A developer joins the project
    depends_on: login
    steps:
      - Open /projects/shop/settings
      - Click the Members tab
      - Click New member
      - Tick Hana Sato
      - Under Roles, tick Developer
      - Click the Add button in the dialog
      - The row for Hana Sato should show Developer

  - id: edit-version
    title: A version gets a date and is locked
    depends_on: login
    steps:
      - Open /projects/shop/settings/versions
      - Click Edit in the row for 1.1
      - Type Summer release into Description
      - Select locked from Status
      - Enter 06/30/2031 as the due date
      - Click Save
      - Make sure the green "Successful update." message appears

  - id: edit-wiki
    title: A wiki page is rewritten
    depends_on: login
    steps:
      - Open /projects/shop
      - Click Wiki in the project menu
      - Click Edit, to the left of Watch
      - Replace the text in the editor with "We release on Thursdays."
      - Add the comment "New release day"
      - Click Save
      - I should see "We release on Thursdays."
