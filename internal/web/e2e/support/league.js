export const television = { width: 1920, height: 1080 };

/** A league of new guests, whose organizer does not play. `ready` and `resign` act for a seat of the latest round. */
export async function gatherLeague({ server }, settings, names) {
  const organizer = await server.guest('Olga');
  const league = await organizer.post('/leagues', { name: 'Friday league', ...settings });
  const path = `/leagues/${league.id}`;
  const guests = [];
  for (const name of names) {
    guests.push(await server.guest(name));
    await guests.at(-1).post(`${path}/members`, { invite_code: league.invite_code });
  }
  const find = async ({ player }) => {
    const guest = guests.find((one) => one.player.id === player.id);
    const { round } = await guest.call('GET', path);
    return [guest, await guest.call('GET', `/tables/${round.your_table_id}`)];
  };
  return {
    league,
    path,
    organizer,
    guests,
    async ready(seat) {
      const [guest, table] = await find(seat);
      await guest.call('PATCH', `/tables/${table.id}/members/${table.your_member_ids[0]}`, { ready: true });
    },
    async resign(seat) {
      const [guest, table] = await find(seat);
      await guest.post(`/games/${table.game_id}/resignations`);
    },
  };
}
