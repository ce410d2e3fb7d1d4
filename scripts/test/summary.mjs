function describeCounts({ passed, failed, skipped }) {
  return `${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`;
}

export function describeResult(result) {
  const { name, seconds, passed, failed, skipped, note } = result;
  const verdict = failed > 0 ? 'FAILED' : skipped > 0 ? 'SKIPPED' : 'ok';
  const details = [passed + failed + skipped > 1 && describeCounts(result), note].filter(Boolean).join('. ');
  return `${verdict.padEnd(8)}${name.padEnd(22)}${seconds.toFixed(1).padStart(6)} s  ${details}`.trimEnd();
}

/** The closing report and the exit code. With `skipsFail`, whatever was skipped counts as failed. */
export function summarize(results, { skipsFail }) {
  const sum = (count) => results.reduce((total, result) => total + result[count], 0);
  const [passed, failed, skipped] = [sum('passed'), sum('failed'), sum('skipped')];
  const total = skipsFail ? { passed, failed: failed + skipped, skipped: 0 } : { passed, failed, skipped };

  const lines = ['--- summary ---', ...results.map(describeResult), ''];
  if (skipped > 0) {
    lines.push(
      skipsFail
        ? 'CI is set, so every skip counts as a failure.'
        : 'WARNING: SOME TESTS DID NOT RUN. See SKIPPED above.',
    );
  }
  return { text: [...lines, describeCounts(total)].join('\n'), exitCode: total.failed > 0 ? 1 : 0 };
}
