// The library as a newcomer gets it from a server, in the programs of docs/examples and of the guide.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { button, enabled } from './support/play.js';
import { parlor, scenario } from './support/suite.js';

const read = (name) => readFile(new URL(`../../../${name}`, import.meta.url), 'utf8');

/** An example as it is written, but for the server's address. */
async function example(name) {
  const text = await read(`docs/examples/${name}`);
  assert.ok(text.trimEnd().split('\n').length < 60, `${name} is too long`);
  return text.replaceAll('http://127.0.0.1:8080', parlor.server.url);
}

let installed;

/** The folder of a new project that has run `npm install`. */
function project() {
  installed ??= (async () => {
    const cwd = path.join(parlor.server.folder, 'project');
    await mkdir(cwd);
    await writeFile(path.join(cwd, 'package.json'), '{"type": "module"}');
    const flags = ['--no-audit', '--no-update-notifier', '--noproxy', '127.0.0.1', '--cache', path.join(cwd, 'cache')];
    await promisify(execFile)('npm', ['install', `${parlor.server.url}/client.tgz`, ...flags], { cwd });
    return cwd;
  })();
  return installed;
}

scenario('ninety-nine.html plays a game and a rematch from another origin, on plain HTTP', async () => {
  const html = await example('ninety-nine.html');
  const site = createServer((_, response) => response.writeHead(200, { 'Content-Type': 'text/html' }).end(html));
  await once(site.listen(0, '127.0.0.1').unref(), 'listening');
  // The bots would otherwise take their time.
  const hurry = (route) => route.continue({ postData: { ...route.request().postDataJSON(), bot_delay_ms: 0 } });
  const prepare = (page) => page.route('**/v1/tables', hurry);
  const page = await parlor.visit(`http://home.test:${site.address().port}/`, { prepare });
  assert.equal(await page.evaluate(() => isSecureContext), false);

  await page.getByLabel('Your name').fill('<b>Ada</b>');
  await button(page, 'Play').click();
  const again = button(page, 'Play again');
  const card = enabled(page, /[♣♦♥♠]/).first();
  await card.waitFor();
  while (!(await again.isVisible())) {
    const played = await card.elementHandle();
    await played.click();
    await played.waitForElementState('hidden');
    await card.or(again).waitFor();
  }
  if (process.env.SCREENSHOTS) await page.screenshot({ path: path.join(process.env.SCREENSHOTS, 'example.png') });
  assert.match(await page.locator('#seats').innerText(), /^<b>Ada<\/b>/);
  assert.match(await page.locator('#log').innerText(), /You played /);
  await again.click();
  await page.getByText('Game 2:').waitFor();
  assert.equal(await page.getByRole('status').innerText(), '');
  parlor.excuse(/^http:\/\/home\.test:\d+\/$/);
});

scenario('blackjack-chat.mjs posts each outcome in words, and ends with its input', async () => {
  const cwd = await project();
  await writeFile(path.join(cwd, 'chat.mjs'), await example('blackjack-chat.mjs'));
  const env = { APP_KEY: await parlor.server.appKey('chat') };
  const bot = spawn(process.execPath, ['chat.mjs'], { cwd, env, stdio: ['pipe', 'pipe', 'inherit'] });
  const exit = once(bot, 'exit');
  const say = (...lines) => bot.stdin.write(`${lines.join('\n')}\n`);
  const posts = [];
  say('ada: hit', 'ada: join', 'Zoë: join', 'Zoë: hello', 'Zoë: bot', 'ada: deal', 'ada: hand');
  for await (const line of createInterface({ input: bot.stdout })) {
    posts.push(line);
    if (bot.stdin.writableEnded) continue;
    if (/team wins!|It’s a draw\./.test(line)) bot.stdin.end();
    // They stand at every chance. Asking for a hand gets an answer, which prompts the next try.
    else if (line.startsWith('@ada Your team holds')) say('ada: stand', 'Zoë: stand', 'ada: hand');
  }
  assert.deepEqual(await exit, [0, null]);
  const channel = posts.join('\n');
  for (const words of [
    /@ada Say "join" first/,
    /Zoë joined/,
    /@Zoë .*host/,
    /Red stands/,
    /Blue stands/,
    /wins!|a draw\./,
  ])
    assert.match(channel, words);
  assert.doesNotMatch(channel, /^You |undefined|null/m);
});

scenario('the guide’s first program runs as written', async () => {
  const cwd = await project();
  const [, program] = /```js\n(.*?)```/s.exec(await read('docs/api.md'));
  const text = program
    .replace(/"[^"]*client\.js"/, '"parlor-client"')
    .replace('http://127.0.0.1:8080', parlor.server.url);
  await writeFile(path.join(cwd, 'guide.mjs'), `const draw = () => {};\n${text}`);
  const running = promisify(execFile)(process.execPath, ['guide.mjs'], { cwd });
  await once(running.child.stdout, 'data');
  await (await parlor.server.guest('Bob')).post('/seeks', { kind: 'yahtzee', max_seats: 2 });
  assert.match((await running).stdout, /^You rolled /m);
});

scenario('the package has types that hold under tsc --strict', async () => {
  const cwd = await project();
  await writeFile(path.join(cwd, 'consumer.ts'), await read('internal/web/e2e/support/consumer.ts'));
  const tsc = fileURLToPath(import.meta.resolve('typescript/bin/tsc'));
  const flags = ['--strict', '--noEmit', '--module', 'nodenext', 'consumer.ts'];
  await promisify(execFile)(process.execPath, [tsc, ...flags], { cwd }).catch(({ stdout }) => assert.fail(stdout));
});
