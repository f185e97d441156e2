suite: Django admin
env:
  PASSWORD: ${APP_PASSWORD}
fixtures:
  new_password: { gen: password }
cases:
  - id: login
    title: The administrator logs in
    steps:
      - Log in as tester with password ${PASSWORD}
    expect:
      - "'Site administration' is shown"

  - id: find
    title: Books are searched and filtered
    depends_on: login
    steps:
      - Click 'Books'
      - Click 'Hardcover' in the filter
      - Expect no 'Dracula'
      - Search for Moby
    expect:
      - "'1 result' is shown"

  - id: add-book
    title: A book is added
    depends_on: login
    steps:
      - Open /admin/
      - Click 'Add' next to 'Books'
      - Enter 'The Last Man' as the title
      - Select Paperback from Format
      - Set Price to 12.50
      - Type 2031-03-09 into Published
      - Tick 'In stock'
      - Fill in Summary with 'A plague empties the world'
      - Choose 'Mary Shelley' from the Author dropdown
      - Click Save
    expect:
      - "'was added successfully' is shown"

  - id: edit-price
    title: A price is changed in the list
    depends_on: login
    steps:
      - Open /admin/library/book/
      - Change the price in the row for Dracula to 11.25
      - Click the Save button
    expect:
      - "'1 book was changed successfully' is shown"

  - id: bulk-delete
    title: A book is deleted with a list action
    depends_on: login
    steps:
      - Open /admin/library/book/
      - Check the box in the row for Persuasion
      - Select 'Delete selected books' from Action
      - Click Go
      - Expect 'Book: Persuasion'
      - Click "Yes, I'm sure"
    expect:
      - "'Successfully deleted 1 book' is shown"

  - id: add-user
    title: A user is added
    depends_on: login
    steps:
      - Open /admin/auth/user/
      - Click 'Add user'
      - Enter 'editor' in Username
      - Enter ${new_password} in Password and in Password confirmation
      - Click 'Save and continue editing'
    expect:
      - "'was added successfully' is shown"

  - id: edit-user
    title: A user becomes staff and joins a group
    depends_on: login
    steps:
      - Open /admin/auth/user/
      - Click 'reader' in the table
      - Type 'Test' in First name and 'test.user@example.com' in Email address
      - Check Staff status
      - Double-click 'Editors' in Available groups
      - Click Save
    expect:
      - "'was changed successfully' is shown"

  - id: logout
    title: The administrator logs out
    depends_on: login
    steps:
      - Open /admin/
      - Log out
    expect:
      - "'Logged out' is shown"
