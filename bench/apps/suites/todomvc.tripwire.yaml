suite: TodoMVC
isolation: case
cases:
  - id: complete
    title: A finished todo is filtered and cleared
    steps:
      - Type 'Buy milk' into 'What needs to be done?' and press Enter
      - Type 'Walk the dog' into 'What needs to be done?' and press Enter
      - Tick the checkbox next to 'Walk the dog'
      - Expect '1 item left'
      - Click 'Active'
      - Expect no 'Walk the dog'
      - Click the Completed filter
      - Expect no 'Buy milk'
      - Click 'Clear completed'
    expect:
      - "'Walk the dog' is not shown"

  - id: edit
    title: A todo is renamed
    steps:
      - Enter 'Pay rent' in the 'What needs to be done?' field, then press Enter
      - Double-click 'Pay rent'
      - Press Ctrl+A
      - Type 'Pay the bills' and press Enter
    expect:
      - "'Pay the bills' is shown"
      - "'Pay rent' is not shown"

  - id: delete
    title: A todo is deleted
    steps:
      - Fill in 'What needs to be done?' with 'Water the plants' and hit Enter
      - Fill in 'What needs to be done?' with 'Book a table' and hit Enter
      - Hover over 'Water the plants'
      - Click the delete button next to 'Water the plants'
    expect:
      - "'Water the plants' is not shown"
      - "'Book a table' is shown"
