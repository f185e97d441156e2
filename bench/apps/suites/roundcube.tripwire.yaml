# Written by a model from screenshots of the app, without its markup or the sentence reference.
# A Playwright script has carried out each case as written, and reached the state that the facts expect.
suite: Roundcube
isolation: case
viewport: 1280x720
locale: en-US
env:
  PASSWORD: ${APP_PASSWORD}
cases:
  - id: login
    title: A user signs in
    steps:
      - Open /
      - Enter tester in the Username field
      - Enter ${PASSWORD} in the Password field
      - Click LOGIN
      - Expect 'Budget for spring'

  - id: send
    title: An urgent message is sent to a contact
    depends_on: login
    steps:
      - Open /?_task=mail
      - Click Compose
      - Type Han into the To field
      - Pick Hana Sato from the suggestions
      - Type Room booking into Subject
      - Type "The big room is ours on Monday." in the message body
      - Set Priority to High
      - Click Send
      - Expect 'Message sent successfully.'

  - id: reply
    title: A message is read and answered
    depends_on: login
    steps:
      - Open /?_task=mail
      - Click the message "Lunch on Friday?"
      - The preview should show "Shall we try the new place by the river?"
      - Click Reply in the toolbar
      - 'Check that the Subject field contains "Re: Lunch on Friday?"'
      - Write "Yes, see you at noon." in the big text area
      - Turn on Return receipt
      - Click the Send button
      - A "Message sent successfully." notification appears

  - id: move
    title: An invoice is filed
    depends_on: login
    steps:
      - Open /?_task=mail
      - Click Invoice 2041
      - Open the More menu at the top right
      - Click "Move to..."
      - Choose Receipts in the submenu
      - Click the Receipts folder on the left
      - Expect Invoice 2041 to be in the message list

  - id: flag
    title: A message is found and flagged
    depends_on: login
    steps:
      - Open /?_task=mail
      - Type contract in the search box and press Enter
      - Verify that "Budget for spring" is not shown
      - The bottom of the list should read "Messages 1 to 1 of 1"
      - Select the "Contract renewal" email
      - Click Mark, then As flagged
      - Expect 'Message(s) marked successfully.'

  - id: delete
    title: A newsletter is thrown away
    depends_on: login
    steps:
      - Open /?_task=mail
      - Click on the email from Garden Weekly
      - Click the Delete icon
      - Wait until "Ten tips for tomatoes" disappears
      - Go to the Trash folder
      - Expect 'Ten tips for tomatoes'

  - id: new-contact
    title: A contact is added
    depends_on: login
    steps:
      - Open /?_task=mail
      - Click Contacts in the left sidebar
      - Click the Create button
      - Enter Lena as First Name and Fischer as Last Name
      - Type lena@example.com into Email
      - Change the dropdown under Phone from Home to Mobile
      - Type 555-0142 into the Phone box
      - Click Save
      - Lena Fischer should appear in the contact list

  - id: delete-contact
    title: A contact is removed
    depends_on: login
    steps:
      - Open /?_task=addressbook
      - Click Owen Clarke
      - Expect 'owen@example.com'
      - Click Delete
      - Confirm by clicking Delete in the popup
      - Owen Clarke is no longer in the list

  - id: new-folder
    title: A subfolder is created
    depends_on: login
    steps:
      - Open /?_task=mail
      - Click the gear icon
      - Click Folders
      - Click Create at the top
      - Fill in the folder name with Website
      - Select Projects from Parent folder
      - Click Save
      - Expect 'Folder created successfully.'

  - id: preferences
    title: Display preferences are changed
    depends_on: login
    steps:
      - Open /?_task=settings
      - Click User Interface
      - Switch off Pretty dates
      - Select "every 5 minute(s)" in the Refresh dropdown
      - Click Save
      - Expect 'Successfully saved.'
      - The Pretty dates switch should be off
