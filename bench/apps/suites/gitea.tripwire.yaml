suite: Gitea
env:
  PASSWORD: ${APP_PASSWORD}
cases:
  - id: login
    title: A user signs in
    steps:
      - Click 'Sign In'
      - Sign in as tester with password ${PASSWORD}
    expect:
      - "'tester/handbook' is shown"

  - id: new-repo
    title: A private repository is created
    depends_on: login
    steps:
      - Open the + menu
      - Click 'New Repository'
      - Enter 'recipes' as the Repository Name
      - Check 'Make repository private'
      - Select 'MIT' from License
      - Click 'Create Repository'
    expect:
      - { assert: the repository opens, check: { kind: url, path_is: /tester/recipes } }

  - id: new-issue
    title: An issue is opened
    depends_on: login
    steps:
      - Open /tester/handbook
      - Click the Issues tab
      - Expect 'New Issue'
      - Click 'New Issue'
      - Type 'Search finds nothing' in Title
      - Type 'It fails for every word' in the comment box
      - Click 'Create Issue'
    expect:
      - { assert: the issue opens, check: { kind: url, path_is: /tester/handbook/issues/4 } }

  - id: close-issue
    title: An issue is found, answered and closed
    depends_on: login
    steps:
      - Open /tester/handbook/issues
      - Search for glossary
      - Expect no 'Broken link in the footer'
      - Click 'Add a glossary'
      - Write 'Done in the last release' in 'Leave a comment' and click Comment
      - Click 'Close Issue'
    expect:
      - "'closed this issue' is shown"

  - id: label-issue
    title: An issue gets a label
    depends_on: login
    steps:
      - Open /tester/handbook/issues/1
      - Click 'Labels' in the sidebar
      - Click 'bug'
      - Click the heading 'Typo on the first page'
    expect:
      - "'added the' is shown"

  - id: edit-label
    title: A label is renamed
    depends_on: login
    steps:
      - Open /tester/handbook/labels
      - Click Edit next to 'obsolete'
      - Change Name to 'outdated'
      - Click Save in the dialog
    expect:
      - "'outdated' is shown"

  - id: milestone
    title: A milestone gets a due date
    depends_on: login
    steps:
      - Open /tester/handbook/milestones/new
      - Fill in Title with 'First edition'
      - Set the due date to 2031-03-09
      - Click 'Create Milestone'
    expect:
      - "'has been created' is shown"

  - id: profile
    title: The profile is changed
    depends_on: login
    steps:
      - Open /
      - Click the avatar in the top bar
      - Expect 'Signed in as'
      - Click Settings
      - Enter 'Test User' in Full Name
      - Choose Limited from 'User visibility'
      - Click 'Update Profile'
    expect:
      - "'Your profile has been updated' is shown"
