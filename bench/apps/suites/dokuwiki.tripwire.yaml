suite: DokuWiki
isolation: case
env:
  PASSWORD: ${APP_PASSWORD}
cases:
  - id: login
    title: A user logs in
    steps:
      - Click Log In at the top right
      - Enter the username 'tester' and the password ${PASSWORD}
      - Press the Log In button
    expect:
      - I see "Logged in as"

  - id: search
    title: A visitor finds a page
    steps:
      - Type receipt in the search box
      - Click the magnifying glass
      - Follow the expenses link under "Fulltext results"
    expect:
      - The page heading is "Expenses"
      - The Limit for Hotel is 120

  - id: create-page
    title: A missing page is written
    depends_on: login
    steps:
      - Click on the red "kitchen" link
      - Click the pencil icon on the right
      - Write "Wash your own cup" in the big text area
      - Fill in the edit summary with "First rule"
      - Save the page
    expect:
      - The page says "Wash your own cup"

  - id: edit-section
    title: One section of a page is changed
    depends_on: login
    steps:
      - Go to the holidays page
      - Click the Edit button below "Ask your manager."
      - Replace the text in the editor with "Use the calendar"
      - Tick Minor Changes
      - Hit Preview
      - Click Save
    expect:
      - '"Use the calendar" and "Call before ten" are both visible'
      - '"Ask your manager" is gone'

  - id: add-user
    title: An administrator adds a user
    depends_on: login
    steps:
      - Navigate to Admin > User Manager
      - In the Add user form, enter dora as the User
      - Type ${PASSWORD} into Password and into "once again"
      - Under Add user, set Real Name to "Dora Maar" and Email to dora@example.com
      - Click the Add button
    expect:
      - A success message is displayed
      - The row for dora shows "Dora Maar" in the Real Name column

  - id: delete-user
    title: An administrator deletes a user
    depends_on: login
    steps:
      - Open the Admin page
      - Choose User Manager
      - Select the checkbox to the left of ben
      - Click "Delete Selected" and confirm the deletion
    expect:
      - The user list no longer contains "ben@example.com"

  - id: profile
    title: A profile is changed only with the password
    depends_on: login
    steps:
      - Click "Update Profile" in the top bar
      - The Username field should be disabled
      - Change the real name to "Tess Tester"
      - Try to save
      - An error message appears
      - Change the real name to "Tess Tester" again
      - Enter ${PASSWORD} in "Confirm current password" in the User Profile box
      - Click Save
    expect:
      - '"Tess Tester" is shown at the top of the page'

  - id: configure
    title: The wiki's settings are changed
    depends_on: login
    steps:
      - Click Admin, then Configuration Settings
      - Set the wiki title to "Staff handbook"
      - Choose 2 in the "Top level for table of contents" dropdown
      - Scroll to the bottom and click Save
    expect:
      - '"Settings updated successfully" is displayed'
