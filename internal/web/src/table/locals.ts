import { Refusal } from '../api/client';
import { addMember } from '../api/tables';

const plain = (name: string) => name.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase();

/** The server lets people share a name, but on one screen nobody could tell whose turn it is. */
export function checkName(name: string, taken: string[]): void {
  if (!plain(name)) throw new Error('A name needs more than spaces.');
  if (taken.map(plain).includes(plain(name))) {
    throw new Error(`Someone is called ${name.trim()} already. Add an initial or a nickname.`);
  }
}

/** Seats someone who shares this device. A refusal of their name quotes it, since no form has a field "local name". */
export async function addLocal(tableId: string, local_name: string): Promise<void> {
  try {
    await addMember(tableId, { local_name });
  } catch (error) {
    const fault = error instanceof Refusal && error.errors.find(({ field }) => field === 'local_name');
    if (!fault) throw error;
    throw new Error(`The name “${local_name.replace(/(?<=^.{24}).+/su, '…')}” ${fault.message}.`, { cause: error });
  }
}
