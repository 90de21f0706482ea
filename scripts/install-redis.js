// Installs the `redis-server` that the queue's tests start, where it is missing.
import which from 'which';
import { aptInstall, runAsRoot } from './apt.js';

const isMissing = () => !which.sync('redis-server', { nothrow: true });

if (isMissing() && aptInstall(['redis-server']).length > 0) {
  // Debian starts it as a service, now and at every boot. The tests start a server of their own.
  runAsRoot('/usr/sbin/invoke-rc.d --quiet redis-server stop');
  runAsRoot('/usr/sbin/update-rc.d redis-server disable');
}
if (isMissing()) console.error("redis-server was not found. Install it. Outside CI, the queue's tests are skipped.");
