import { basename } from 'node:path';
import { expect, test } from '@jest/globals';
import { projectName } from '../../src/pipeline/project-name.js';
import { folder, Repo } from '../support/repo.js';

const repo = new Repo({ 'notes.txt': 'a' });

test.each([
  ['https://github.com/Acme/Shop.git', 'Acme/Shop'],
  ['git@github.com:Acme/shop.js.git', 'Acme/shop.js'],
  ['ssh://git@example.com:2222/group/team/shop/', 'team/shop'],
  ['https://me:hunter2@example.com/shop', 'shop'],
  ['https://me:12/hun@ter2@example.com/shop', 'shop'],
  ['https://example.com/acme/shop?token=hunter2', undefined],
  ['https://example.com/acme/shop?token=a@b/hunter2', undefined],
  ['https://me:hunter2@example.com', undefined],
  ['/srv/git/shop.git', undefined],
])('the origin %s gives the name %s, or else the folder does', async (origin, name) => {
  repo.git('config', 'remote.origin.url', origin);
  expect(await projectName(repo.dir)).toBe(name ?? basename(repo.dir));
});

test('a review by address is named for the address, and a plain folder for itself', async () => {
  const dir = folder();
  expect(await projectName(dir, 'https://github.com/Acme/Shop/blob/abc')).toBe('Acme/Shop');
  expect(await projectName(dir)).toBe(basename(dir));
});

test('the report has the name', async () => {
  repo.git('config', 'remote.origin.url', 'https://github.com/Acme/Shop');
  repo.commit({ 'notes.txt': 'b' });
  expect((await repo.review({ base: 'HEAD~1', head: 'HEAD' })).project).toBe('Acme/Shop');
});
