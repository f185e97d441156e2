suite: react-admin
isolation: case
cases:
  - id: browse
    title: The list is paged and sorted
    steps:
      - Go to the next page using the arrow at the bottom right
      - I should see "Lake swimming"
      - Set rows per page to 25
      - Click the Views column header twice
    expect:
      - The table has at least 12 rows
      - The Views column is sorted from high to low

  - id: filter
    title: The list is filtered
    steps:
      - Click ADD FILTER and pick Status
      - In the Status dropdown, choose Review
      - Type "trains" in the search field
    expect:
      - Only 1 row is shown
      - The Author of "Desert trains" is Ada Byron

  - id: create
    title: A post is created
    steps:
      - Click the + CREATE button
      - Enter the title "Night buses"
      - Type "Cleo" in Author and pick Cleo Laine from the suggestions
      - Select Draft as the status
      - Set Due to 03/09/2031
      - Click SAVE
    expect:
      - A notification says "Element created"

  - id: promote
    title: A post is promoted
    steps:
      - Click the pencil on the "City gardens" row
      - Switch to the PROMOTION tab
      - Turn on the Featured toggle
      - Select Food and Travel in Tags
      - Overwrite Views with 500
      - Click SAVE
    expect:
      - The Views cell for "City gardens" reads 500

  - id: required
    title: A post needs a title
    steps:
      - Open the post "Early jazz"
      - Clear the Title
      - Try to click SAVE
    expect:
      - The Title field shows the error "Required"

  - id: bulk-delete
    title: Two posts are deleted
    steps:
      - Tick the checkboxes for "Baltic ferries" and "Jam making"
      - The bar above the table says "2 items selected"
      - Click the red DELETE button
      - Wait for the notification to disappear
      - Refresh the list with the reload icon in the top right corner
    expect:
      - Neither "Baltic ferries" nor "Jam making" is listed

  - id: author
    title: An author gets a phone number
    steps:
      - Choose Authors in the left menu
      - Click on the Ben Okri row
      - Select the Freelance radio button
      - Click the plus icon under Phones
      - Enter 555-0142 as the number
      - Save
    expect:
      - Ben Okri's Contract is Freelance

  - id: delete-author
    title: An author is deleted
    steps:
      - Go to Authors
      - Open Dag Solstad
      - Click the trash can at the bottom right
      - Confirm the deletion
    expect:
      - The table has 3 rows
      - '"Dag Solstad" is not in the list'
