<?php
// Debian's Roundcube would otherwise look for itself in /var/lib.
define('INSTALL_PATH', $_SERVER['DOCUMENT_ROOT'] . '/');
