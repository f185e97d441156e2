# Written by a model from screenshots of the app, without its markup or the sentence reference.
# A Playwright script has carried out each case as written, and reached the state that the facts expect.
suite: MLflow
isolation: case
viewport: 1920x1080
locale: en-US
# These answer 404 in normal use: the server has no accounts or assistant, and a new name is looked up first.
ignore_requests: [/users/current, /assistant/, /experiments/get-by-name, /registered-models/get]
cases:
  - id: new-experiment
    title: An experiment is created
    steps:
      - Open /
      - Click Experiments in the sidebar
      - Click Create
      - Type fraud-detection into Experiment Name
      - Click Create in the dialog
      - Expect 'fraud-detection'

  - id: delete-experiment
    title: An old experiment is deleted
    steps:
      - Open /#/experiments
      - Tick the checkbox next to old-sandbox
      - Click the Delete button at the top right
      - Expect a dialog titled "Delete 1 Experiment"
      - Confirm with the red Delete button
      - old-sandbox should no longer be in the table

  - id: filter-runs
    title: Runs are filtered by a metric, and one is opened
    steps:
      - Open /#/experiments
      - Switch to Model training
      - Click churn-prediction
      - Type "metrics.accuracy > 0.9" in the search box and hit Enter
      - Expect '1 matching run'
      - Click the run boosted
      - In the Parameters table, the value of learning_rate should be 0.03

  - id: add-column
    title: A metric is shown as a column
    steps:
      - Open /#/experiments/1/runs
      - Open the Columns dropdown
      - Check accuracy under Metrics
      - Press Escape to close the list
      - Verify the accuracy column shows 0.71 for baseline

  - id: rename-run
    title: A run is renamed
    steps:
      - Open /#/experiments/1/runs
      - Click small-forest
      - Click the three-dot menu to the right of the run's title
      - Choose Rename
      - Replace the run name with shallow-forest
      - Click Save
      - The heading should read shallow-forest

  - id: delete-run
    title: A failed run is deleted
    steps:
      - Open /#/experiments/1/runs
      - Select the checkbox in the broken-import row
      - Click Delete
      - Click "Delete selected" in the confirmation dialog
      - Change the State dropdown from Active to Deleted
      - Expect 'broken-import'
      - Check that wide-net is not listed

  - id: describe-run
    title: A run gets a description
    steps:
      - Open /#/experiments/1/runs
      - Click on the deep-forest run
      - Click the pencil icon next to Description
      - Type "Too slow for production" into the editor
      - Click Save
      - I should see "Too slow for production"
      - '"No description" is not displayed'

  - id: tag-run
    title: A run is tagged
    steps:
      - Open /#/experiments/2/runs
      - Click first-try
      - Click Add tags
      - Type owner into Key and press Enter
      - Enter priya in the Value field
      - Click the + button
      - Click Save tags
      - The Tags section should show priya

  - id: new-model
    title: A model is registered
    steps:
      - Open /#/models
      - Close the popup with the X in its corner
      - Click Create Model
      - Enter fraud-scorer as the model name
      - Click the Create button
      - Expect the heading 'fraud-scorer'

  - id: alias
    title: A model version gets an alias
    steps:
      - Open /#/models/churn-classifier
      - Click Add in the Aliases column of the Version 2 row
      - Type champion into the aliases box, then press Enter
      - Click Save aliases
      - The row for Version 2 should contain champion
