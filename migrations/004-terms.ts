import type { Knex } from 'knex';
import { createTable } from './builder';

const USE_CASES = [
  'Games',
  'Apps',
  'Film & Video',
  'Music',
  'Publishing',
  'Advertising',
  'Social Media',
  'Merchandise',
  'Virtual Worlds',
  'AI Training',
  'Stickers',
  'Wallpapers',
];

const DEFAULT_TERMS = [
  'These terms cover the files, previews and information (the "Materials") that the owner makes available to you under this license, until a contract between you and the owner replaces them.',
  '1. Evaluation only. You may use the Materials to evaluate them, to build prototypes for the project named in this license, and to discuss that project with the owner. You may not release, sell or publicly show anything that contains them, or use them to train an AI model, unless the owner has approved that use.',
  "2. Confidentiality. The Materials are confidential. Do not disclose them to the public, and do not give any third party access to them, without the owner's written consent. A breach of these terms is also a breach of any non-disclosure agreement between you and the owner.",
  '3. Ownership. The owner keeps all rights in the Materials. Nothing here obliges either of you to sign a contract.',
  '4. Revocation. The owner may end this permission at any time. You must then stop using the Materials and delete your copies.',
  '5. Disputes. These terms are governed by the law of California. A dispute about them is settled by binding arbitration.',
].join('\n\n');

export async function up(db: Knex): Promise<void> {
  await createTable(db, 'use_cases', (table, column) => {
    column.exact('name', 60);
    column.integer('position');
    table.primary(['name']);
  });

  await createTable(db, 'terms_of_service', (table, column) => {
    column.id('id');
    column.reference('owner_id', 'accounts').nullable().index();
    column.text('name', 100);
    column.integer('revision');
    column.time('updated_at');
    table.primary(['id']);
  });

  await createTable(db, 'terms_revisions', (table, column) => {
    column.reference('terms_id', 'terms_of_service');
    column.integer('revision');
    column.document('text').nullable();
    column.url('link').nullable();
    column.time('created_at');
    table.primary(['terms_id', 'revision']);
  });

  const now = Date.now();
  await db('use_cases')
    .insert(USE_CASES.map((name, position) => ({ name, position })))
    .onConflict()
    .ignore();
  await db('terms_of_service')
    .insert({ id: 'default', name: 'Materials Use Restrictions', revision: 1, updated_at: now })
    .onConflict()
    .ignore();
  await db('terms_revisions')
    .insert({ terms_id: 'default', revision: 1, text: DEFAULT_TERMS, created_at: now })
    .onConflict()
    .ignore();
}
