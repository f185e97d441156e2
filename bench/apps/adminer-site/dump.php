<?php
// Prints each table's column names and rows as JSON.
$db = new PDO('sqlite:shop.db');
$tables = [];
foreach ($db->query("SELECT name FROM sqlite_master WHERE type = 'table'")->fetchAll(PDO::FETCH_COLUMN) as $name) {
  $tables[$name] = [
    'columns' => $db->query("SELECT name || ' ' || lower(type) FROM pragma_table_info('$name')")->fetchAll(PDO::FETCH_COLUMN),
    'rows' => $db->query("SELECT * FROM \"$name\"")->fetchAll(PDO::FETCH_NUM),
  ];
}
echo json_encode($tables);
