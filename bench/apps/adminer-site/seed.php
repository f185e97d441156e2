<?php
(new PDO('sqlite:shop.db'))->exec("
  CREATE TABLE customers (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, city TEXT, credit INTEGER);
  CREATE TABLE products (id INTEGER PRIMARY KEY AUTOINCREMENT, title TEXT NOT NULL, price REAL, stock INTEGER);
  CREATE TABLE notes (id INTEGER PRIMARY KEY AUTOINCREMENT, body TEXT);
  CREATE TABLE scratch (id INTEGER PRIMARY KEY);
  INSERT INTO customers (name, city, credit) VALUES
    ('Ada Byron', 'London', 100), ('Ben Okri', 'Lagos', 250), ('Cleo Laine', 'London', 75), ('Dag Solstad', 'Oslo', 0);
  INSERT INTO products (title, price, stock) VALUES ('Mug', 8.5, 40), ('Teapot', 24, 6), ('Tray', 15, 0), ('Spoon', 2, 300);
  INSERT INTO notes (body) VALUES ('Order more mugs'), ('Call the bank');
");
