suite: Streamlit
isolation: case
cases:
  - id: claim
    title: A claim is submitted
    steps:
      - Enter "Train to Leeds" as the purpose
      - Change the category from Meals to Travel
      - Put 48.50 in Amount
      - Set the date to 2031/03/09
      - Under "Paid by", choose Own money
      - Check "I have a receipt"
      - Submit the claim
    expect:
      - A green "Claim submitted" message appears

  - id: empty-claim
    title: A claim needs a purpose
    steps:
      - Leave Purpose empty
      - Click Submit claim
    expect:
      - The error "Give a purpose" is shown

  - id: approve
    title: A claim is approved
    steps:
      - Open Approvals from the sidebar
      - Click the check mark next to "Team lunch"
    expect:
      - It says "Approved Team lunch"

  - id: reject
    title: A claim is rejected with a reason
    steps:
      - Go to the Approvals page
      - Click the trash icon in the Keyboard row
      - In the dialog, give "Ask IT" as the reason
      - Click the Reject button
    expect:
      - The dialog closes
      - I can see "Rejected Keyboard"

  - id: history
    title: Past claims are listed
    steps:
      - Click Approvals
      - Open the History tab
      - Collapse the sidebar with the double arrow
    expect:
      - The History tab is selected
      - The Total in Ben's row is 96

  - id: settings
    title: The settings are saved
    steps:
      - Select Settings in the left navigation
      - Remove Finance from Teams by clicking its x
      - Add Design and Sales to Teams
      - Drag the Daily limit slider to 120
      - Switch on Email reminders
      - Expand the Advanced section
      - Click the + next to Approvers
      - Click "Save settings"
    expect:
      - A toast says "Settings saved"

  - id: question
    title: A question is sent with a rating
    steps:
      - Open Help
      - Click the fourth star
      - Type "When is payday?" in the chat box at the bottom
      - Send it with the arrow button
    expect:
      - The reply "We will answer within a day" appears

  - id: menu
    title: The app's menu opens and closes
    steps:
      - Click the three dots in the top right corner
      - The menu has a Print option
      - Close the menu with Esc
    expect:
      - Print is no longer visible
