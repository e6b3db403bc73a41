import { expect, test } from 'vitest';
import { kubernetesVersionOf } from '../../src/kube/versions.ts';

test.each([
  [undefined, '1.37.0', '1.37'],
  ['1.30', '1.30.0', '1.30'],
  ['v1.31.7', '1.31.7', '1.31'],
  ['1.9', '1.9.0', '1.29'],
  ['1.36', '1.36.0', '1.36'],
  ['1.38', '1.38.0', '1.37'],
])('the setting %s', (setting, full, known) => {
  expect(kubernetesVersionOf(setting)).toMatchObject({ full, known });
});

test('the API versions are those that the version serves by default', () => {
  const policy = 'admissionregistration.k8s.io/v1/ValidatingAdmissionPolicy';
  const flowControl = 'flowcontrol.apiserver.k8s.io/v1beta3';
  const has = (setting) =>
    ['v1/PersistentVolume', policy, flowControl].map((name) => kubernetesVersionOf(setting).apiVersions.includes(name));
  expect(has('1.29')).toEqual([true, false, true]);
  expect(has('1.34')).toEqual([true, true, false]);
});
