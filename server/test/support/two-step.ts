import { TOTP } from 'otpauth';
import { password, type Person } from './people';
import type { TestServer } from './server';

export async function turnOnTwoStep(server: TestServer, person: Pick<Person, 'twoStep'>) {
  const { secret } = await person.twoStep.setUp({ currentPassword: password });
  const app = new TOTP({ secret });
  /** What the app shows half a minute later. */
  const nextCode = () => {
    server.advanceClock(30_000);
    return app.generate({ timestamp: server.clock.now() });
  };
  const { recoveryCodes } = await person.twoStep.turnOn({ code: nextCode() });
  return { secret, app, nextCode, recoveryCodes };
}
