// Where the phones at home find this computer.
import { isIP, isIPv6 } from 'node:net';
import { hostname, type NetworkInterfaceInfo } from 'node:os';

type Interface = Pick<NetworkInterfaceInfo, 'address' | 'internal'>;
export type Interfaces = NodeJS.Dict<readonly Interface[]>;

export const LOOPBACK = '127.0.0.1';
const ADVICE = 'use HOST=0.0.0.0 to let in the phones on your network, or leave it unset';

/** Adapters of containers, virtual machines and VPNs, which a phone on the Wi-Fi cannot reach. */
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|lx[cd]br|podman|cni|u?tun|tap|wg|zt)|tailscale|virtualbox|vmware|vpn|wsl|default switch/i;

/** Home routers mostly hand out the first of these, and containers the last. */
const PRIVATE_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];

/** An adapter gives itself one of these when it has found no router. */
const SELF_ASSIGNED = /^(169\.254\.|fe80:)/i;

export function isWildcard(host: string): boolean {
  return host === '0.0.0.0' || host === '::';
}

/** The address to listen on besides this computer's own, or undefined if there is none. */
export function parseHost(text = '', computerName = hostname()): string | undefined {
  const host = text.trim().replace(/^\[(.*)\]$/, '$1');
  // Some shells set HOST to the computer's name, which is no wish to be opened to the network.
  if (['', LOOPBACK, 'localhost', computerName].includes(host)) return undefined;
  if (isIP(host) && !host.includes('%')) return host;
  throw new Error(`HOST is “${text}”, which is not an IP address alone: ${ADVICE}.`);
}

export function foreignHost(host: string): Error {
  return new Error(`HOST is ${host}, which is not an address of this computer: ${ADVICE}.`);
}

function rankAddress(adapter: string, address: string): number {
  const range = PRIVATE_RANGES.findIndex((pattern) => pattern.test(address));
  const rank = range >= 0 ? range : PRIVATE_RANGES.length + Number(isIPv6(address));
  return VIRTUAL.test(adapter) ? rank + 10 : rank;
}

/** The addresses at which `host` can be reached from elsewhere, the likeliest to work first. */
export function listHomeAddresses(host: string, interfaces: Interfaces): string[] {
  if (!isWildcard(host)) return [host];
  return Object.entries(interfaces)
    .flatMap(([adapter, list = []]) => list.map((entry) => ({ adapter, ...entry })))
    .filter(({ address, internal }) => !internal && !SELF_ASSIGNED.test(address))
    .filter(({ address }) => host === '::' || !isIPv6(address))
    .sort((a, b) => rankAddress(a.adapter, a.address) - rankAddress(b.adapter, b.address))
    .map(({ address }) => address);
}

export function formatOrigin(address: string, port: number): string {
  return new URL(`http://${isIPv6(address) ? `[${address}]` : address}:${port}`).origin;
}
