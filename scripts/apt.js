import { spawnSync } from 'node:child_process';
import which from 'which';

export const run = (command) => spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;

/** Never asks for a password. */
export const runAsRoot = (command) => run(`${process.getuid() === 0 ? '' : 'sudo -n '}${command}`);

/** Installs each of Debian's packages that it can, on a system that has apt. Returns those that it installed. */
export function aptInstall(packages) {
  const apt = (words) => runAsRoot(`env DEBIAN_FRONTEND=noninteractive apt-get -qq ${words}`);
  if (packages.length === 0 || !which.sync('apt-get', { nothrow: true }) || !apt('update')) return [];
  return packages.filter((name) => apt(`install -y ${name}`));
}
