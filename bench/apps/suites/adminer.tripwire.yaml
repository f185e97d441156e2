suite: Adminer
isolation: case
env:
  PASSWORD: ${APP_PASSWORD}
cases:
  - id: login
    title: A database is opened
    steps:
      - Pick "SQLite 3" as the System
      - Enter ${PASSWORD} as the password and shop.db as the database
      - Click Login
    expect:
      - The heading "Tables and views" is visible

  - id: insert
    title: A row is added
    depends_on: login
    steps:
      - Click the customers table in the left sidebar
      - Click on New item
      - Fill in name with "Eva Hesse", city with "Hamburg" and credit with 30
      - Click the Save button
    expect:
      - A message says the item "has been inserted"
      - The city of Eva Hesse is Hamburg

  - id: edit
    title: A row is changed
    depends_on: login
    steps:
      - Click "select" to the left of products
      - Click the edit link in the Teapot row
      - Change the price to 26.5
      - Save the changes
    expect:
      - The price column of the Teapot row shows 26.5

  - id: delete
    title: A row is deleted
    depends_on: login
    steps:
      - In the sidebar, click select next to customers
      - Check the box for Dag Solstad
      - Click Delete under Selected
      - Accept the confirmation
    expect:
      - Dag Solstad is no longer in the table

  - id: filter
    title: Rows are filtered and sorted
    depends_on: login
    steps:
      - Open the products table from the list of tables
      - Switch to "Select data"
      - Sort by stock by clicking its column header
      - The stock column is sorted in ascending order
      - Click Search to open the search box
      - Choose title in the first dropdown under Search
      - Type Mug in the text box next to it
      - Press the Select button
    expect:
      - The table has 1 row
      - I don't see "Spoon"

  - id: add-column
    title: A table gets a column
    depends_on: login
    steps:
      - Click notes in the Table column
      - Click "Alter table"
      - Click the + in the last row
      - Type "author" into the empty Column name field
      - In the last row, set Type to text
      - Click Save at the bottom
    expect:
      - '"Table has been altered" is shown'

  - id: query
    title: A query is run
    depends_on: login
    steps:
      - Go to SQL command
      - Enter the query "UPDATE products SET stock = 12 WHERE id = 3" in the text area
      - Enable "Stop on error"
      - Run it by clicking Execute
    expect:
      - The result says "1 row affected"
      - There are no errors

  - id: drop
    title: A table is dropped
    depends_on: login
    steps:
      - The Drop button is greyed out
      - Tick scratch in the table
      - Click Drop, and click OK in the popup
    expect:
      - '"Tables have been dropped" appears'
      - There is no link called scratch
