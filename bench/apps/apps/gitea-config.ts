import { LOOPBACK } from '../http.ts';

/** An app.ini for a Gitea that is already set up and talks to no other host. */
export function giteaConfig(port: number): string {
  return `RUN_MODE = prod

[server]
HTTP_ADDR = ${LOOPBACK}
HTTP_PORT = ${port}
ROOT_URL = http://${LOOPBACK}:${port}/
DISABLE_SSH = true
OFFLINE_MODE = true

[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL

[security]
INSTALL_LOCK = true

[picture]
DISABLE_GRAVATAR = true
ENABLE_FEDERATED_AVATAR = false

[openid]
ENABLE_OPENID_SIGNIN = false

[cron.update_checker]
ENABLED = false

[log]
LEVEL = Warn
`;
}
