import { randomUUID } from 'node:crypto';
import type { Cast } from './cast';
import { creators, type Expectation, members, outsiders, owners } from './expectations';

const others = [...creators.all, ...outsiders];
const otherWriters = [...creators.uploaders, ...outsiders];
const writers = [...owners.uploaders, ...otherWriters];

const named = () => ({ name: randomUUID() });
const termsInput = () => ({ ...named(), content: { text: randomUUID() } });
const presetInput = () => ({ ...named(), terms: { useCases: ['Games'] } });
const emptyProperty = async ({ owner }: Cast) => ({ id: (await owner.properties.create(named())).id });

export const catalogueExpectations: Record<string, Expectation> = {
  listTermsOfService: { allowed: members },
  createTermsOfService: { allowed: writers, call: () => ({ body: termsInput() }) },
  reviseTermsOfService: {
    allowed: owners.uploaders,
    unseen: otherWriters,
    call: async ({ owner }) => ({ path: { id: (await owner.terms.create(termsInput())).id }, body: termsInput() }),
  },
  deleteTermsOfService: {
    allowed: owners.uploaders,
    unseen: otherWriters,
    call: async ({ owner }) => ({ path: { id: (await owner.terms.create(termsInput())).id } }),
  },
  listTermsPresets: { allowed: members },
  createTermsPreset: { allowed: writers, call: () => ({ body: presetInput() }) },
  deleteTermsPreset: {
    allowed: owners.uploaders,
    unseen: otherWriters,
    call: async ({ owner }) => ({ path: { id: (await owner.terms.createPreset(presetInput())).id } }),
  },
  getTermsDefaults: { allowed: members },
  setTermsDefaults: { allowed: writers, call: () => ({ body: { evaluationNeedsApproval: false } }) },

  listProperties: { allowed: members },
  createProperty: { allowed: writers, call: () => ({ body: named() }) },
  getProperty: { allowed: owners.all, unseen: others, call: async (cast) => ({ path: await emptyProperty(cast) }) },
  updateProperty: {
    allowed: owners.uploaders,
    unseen: otherWriters,
    call: async (cast) => ({ path: await emptyProperty(cast), body: named() }),
  },
  deleteProperty: {
    allowed: owners.uploaders,
    unseen: otherWriters,
    call: async (cast) => ({ path: await emptyProperty(cast) }),
  },
};
