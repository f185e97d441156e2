<?php
$config = [
    'db_dsnw' => 'sqlite:///' . INSTALL_PATH . 'roundcube.db',
    'imap_host' => getenv('MAIL_HOST') . ':' . getenv('IMAP_PORT'),
    'smtp_host' => getenv('MAIL_HOST') . ':' . getenv('SMTP_PORT'),
    'smtp_user' => '',
    'mail_domain' => 'example.com',
    'log_dir' => INSTALL_PATH . 'logs',
    'temp_dir' => INSTALL_PATH . 'temp',
    'enable_spellcheck' => false,
    'plugins' => [],
];
