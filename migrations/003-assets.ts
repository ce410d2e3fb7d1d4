import type { Knex } from 'knex';
import { createTable } from './builder';

export async function up(db: Knex): Promise<void> {
  await createTable(db, 'files', (table, column) => {
    column.id('id');
    column.reference('account_id', 'accounts');
    column.reference('uploaded_by', 'users');
    column.text('filename', 255);
    column.bigint('byte_size');
    column.exact('sha256', 64);
    column.time('created_at');
    column.time('used_at').nullable();
    column.time('erased_at').nullable();
    table.primary(['id']);
    table.index(['account_id', 'erased_at', 'byte_size']);
    table.index(['used_at', 'created_at']);
  });

  await createTable(db, 'properties', (table, column) => {
    column.id('id');
    column.reference('owner_id', 'accounts');
    column.text('name', 100);
    column.exact('name_key', 100).index();
    column.text('description', 300);
    column.time('created_at');
    column.time('updated_at');
    table.primary(['id']);
    table.unique(['owner_id', 'name_key']);
  });

  await createTable(db, 'assets', (table, column) => {
    column.id('id');
    column.reference('owner_id', 'accounts');
    column.reference('property_id', 'properties').nullable();
    column.exact('external_id', 200).nullable();
    column.id('parent_id').nullable().index();
    column.exact('type', 16);
    column.text('title', 200);
    column.exact('title_key', 100);
    column.text('description', 300);
    column.document('labels');
    column.document('terms');
    column.id('terms_id').nullable().index();
    column.exact('status', 16);
    column.exact('visibility', 16);
    column.integer('version');
    column.integer('revision');
    column.integer('like_count');
    column.id('preview_media_id').nullable();
    column.time('watermarked_at').nullable();
    column.exact('preview_alignment', 64);
    // Without a foreign key, whose index nothing would read: this table has many already.
    column.id('created_by');
    column.time('created_at');
    column.time('updated_at');
    column.time('published_at');
    column.time('archived_at').nullable();
    column.time('suspended_at').nullable().index();
    column.text('suspension_reason', 500).nullable();
    table.primary(['id']);
    table.unique(['owner_id', 'external_id']);
    // They also tell which assets are in the marketplace, so that communities are listed and counted from them alone.
    const standing = ['visibility', 'status', 'archived_at', 'suspended_at'];
    table.index(['owner_id', 'created_at', 'id', ...standing], 'assets_owned_by_created_at');
    table.index(['property_id', 'created_at', 'id', ...standing, 'owner_id'], 'assets_by_property');
    for (const key of ['published_at', 'updated_at', 'title_key', 'like_count']) {
      table.index(['owner_id', key, 'id'], `assets_owned_by_${key}`);
    }
    for (const key of ['created_at', 'published_at', 'updated_at', 'title_key', 'like_count']) {
      // With the creation time at hand, a date filter passes over a row without reading it.
      // The index by age is the one that hits are counted in, so it holds all that decides a listing.
      const carried = key === 'created_at' ? ['archived_at', 'suspended_at', 'owner_id'] : ['created_at'];
      table.index(['visibility', 'status', key, 'id', ...carried], `assets_listed_by_${key}`);
    }
  });

  await createTable(db, 'asset_media', (table, column) => {
    column.id('id');
    column.reference('asset_id', 'assets').index();
    column.reference('file_id', 'files').index();
    column.exact('type', 16);
    column.integer('position');
    column.text('filename', 255);
    column.bigint('byte_size');
    column.exact('sha256', 64).index();
    column.exact('status', 16);
    column.exact('failed_step', 32).nullable();
    column.text('failure', 600).nullable();
    column.text('malware', 200).nullable();
    column.exact('content_type', 100).nullable();
    column.integer('width').nullable();
    column.integer('height').nullable();
    column.bigint('duration_ms').nullable();
    column.integer('entry_count').nullable();
    column.text('waiting_for', 200).nullable();
    column.text('preview_note', 200).nullable();
    column.time('previewed_at').nullable();
    column.time('clipped_at').nullable();
    column.time('marked_at').nullable();
    column.time('clip_marked_at').nullable();
    column.time('scanned_at').nullable();
    column.integer('fingerprint_format').nullable().index();
    column.integer('added_in').nullable();
    column.integer('removed_in').nullable();
    column.time('removal_asked_at').nullable();
    column.time('created_at');
    table.primary(['id']);
  });

  await createTable(db, 'asset_tokens', (table, column) => {
    column.exact('token', 64);
    column.time('created_at');
    column.id('asset_id');
    column.exact('type', 16);
    column.exact('audience', 8);
    table.primary(['token', 'created_at', 'asset_id']);
  });

  await createTable(db, 'asset_index', (table, column) => {
    column.id('asset_id');
    column.time('created_at');
    column.exact('type', 16);
    column.exact('audience', 8);
    column.document('tokens').collate('utf8mb4_bin');
    table.primary(['asset_id']);
  });
}
