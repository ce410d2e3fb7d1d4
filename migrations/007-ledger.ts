import type { Knex } from 'knex';
import { createTable } from './builder';

export async function up(db: Knex): Promise<void> {
  await createTable(db, 'ledger_transactions', (table, column) => {
    column.id('id');
    column.bigint('chain_id');
    column.exact('network', 16);
    column.exact('signer', 42);
    column.integer('nonce');
    column.exact('registry', 42);
    column.exact('root', 66).nullable();
    column.exact('hash', 66);
    column.document('raw');
    column.document('other_versions');
    column.url('explorer_url').nullable();
    column.exact('status', 16).index();
    column.time('signed_at');
    column.time('priced_at');
    column.bigint('block_number').nullable();
    column.time('mined_at').nullable();
    table.primary(['id']);
    // Of two workers that sign for one nonce, only one can store its transaction, and so only one is broadcast.
    table.unique(['chain_id', 'signer', 'nonce']);
    table.index(['signer', 'root']);
  });

  await createTable(db, 'ledger_records', (table, column) => {
    table.bigIncrements('sequence');
    column.exact('hash', 66).unique();
    column.exact('kind', 32);
    column.exact('subject_type', 16);
    column.id('subject_id');
    column.id('event_id').unique();
    column.document('canonical');
    column.exact('salt', 66);
    column.reference('transaction_id', 'ledger_transactions').nullable();
    column.document('proof').nullable();
    column.time('created_at');
    table.index(['subject_type', 'subject_id', 'sequence']);
    table.index(['transaction_id', 'sequence']);
  });
}
