import { createSocket } from "node:dgram";
import { once } from "node:events";

const HEADER_BYTES = 12;
const TYPE_A = 1;

/** Stands in for a container network's name server, which gives the address of every replica of a service. */
export async function startNameServer(addressesOf: (name: string) => string[]) {
  const socket = createSocket("udp4", (query, { port, address }) => {
    const nameEnd = query.indexOf(0, HEADER_BYTES);
    const name = query.toString("latin1", HEADER_BYTES + 1, nameEnd);
    const addresses = query.readUInt16BE(nameEnd + 1) === TYPE_A ? addressesOf(name) : [];
    const header = Buffer.from([...query.subarray(0, 2), 0x81, 0x80, 0, 1, 0, addresses.length, 0, 0, 0, 0]);
    // Each is the question's name, type A, class IN, a life of one second, and four bytes.
    const answers = addresses.map((ip) =>
      Buffer.from([0xc0, HEADER_BYTES, 0, TYPE_A, 0, 1, 0, 0, 0, 1, 0, 4, ...ip.split(".").map(Number)]),
    );
    socket.send(Buffer.concat([header, query.subarray(HEADER_BYTES, nameEnd + 5), ...answers]), port, address);
  });
  await once(socket.bind(0, "127.0.0.1"), "listening");
  return { address: `127.0.0.1:${socket.address().port}`, stop: () => socket.close() };
}
