suite: Swagger UI
isolation: case
cases:
  - id: list
    title: Pets are listed by status
    steps:
      - Click 'List pets'
      - Click 'Try it out'
      - Select 'sold' from the status dropdown
      - Enter 5 in the limit field
      - Click Execute
      - Expect 'Pepper'
      - Expect no 'Biscuit'
      - Click Clear
    expect:
      - "'Pepper' is not shown"

  - id: find
    title: A pet is found by its id
    steps:
      - Expand 'Find a pet by ID'
      - Click the 'Try it out' button
      - Type 3 into petId
      - Press the Execute button
      - Wait for 'Mango'
      - Click Cancel
    expect:
      - "'Try it out' is shown"

  - id: add
    title: A pet is added
    steps:
      - Click POST /pets
      - Click 'Try it out'
      - Replace the body with '{"name":"Clover"}'
      - Click Execute
    expect:
      - "'Pet stored' is shown"

  - id: delete
    title: A pet is deleted while another operation is open
    steps:
      - Click 'List pets'
      - Click 'DELETE'
      - Click 'Try it out' in the 'Delete a pet' section
      - Set petId to 1 and click Execute
    expect:
      - "'Removed Biscuit' is shown"

  - id: authorize
    title: An API key is sent
    steps:
      - Click Authorize
      - Enter 'demo-key' in Value
      - Click Authorize in the dialog
      - Expect 'Authorized'
      - Close the dialog
      - Click '/inventory'
      - Click 'Try it out', then click 'Execute'
    expect:
      - "'kennels' is shown"

  - id: collapse
    title: A group of operations folds away
    steps:
      - Collapse the 'pets' section
    expect:
      - "'List pets' is not shown"
      - "'Count free places' is shown"

  - id: model
    title: A model shows its fields
    steps:
      - Scroll down to Models
      - Click 'Pet' under Models
    expect:
      - "'microchip' is shown"
