<?php
// Adminer refuses a database that has no password, as SQLite's, unless its host checks one.
function adminer_object() {
  class BenchAdminer extends Adminer {
    function login($login, $password) {
      return $password === getenv('APP_PASSWORD');
    }
    function credentials() {
      return ['', '', ''];
    }
    function head() {
      // The page would otherwise ask adminer.org for the latest version.
      echo script('verifyVersion = function () {};');
      return true;
    }
  }
  return new BenchAdminer();
}

chdir(getenv('DATA_DIR'));
include getenv('ADMINER');
