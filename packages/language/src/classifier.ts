import { FEATURE_COUNT, type Features, featuresOf } from "./features.ts";

const EPOCHS = 10;
const RATE = 4;
/** A class with fewer examples than this sees each of them more often. */
const FEWEST_EXAMPLES = 60;
/** An example that is already this close to right teaches nothing more. */
const CLOSE_ENOUGH = 0.01;

/**
 * Multinomial logistic regression, from each class's normalised examples to a function giving each class's probability.
 * It has no bias to learn: a text made of unseen features scores the same for every class, so nothing is sure of it.
 */
export function trainClassifier(classes: string[][]): (message: string) => Float64Array {
  const count = classes.length;
  const weights = new Float32Array(FEATURE_COUNT * count);

  function predict(features: Features) {
    const scores = new Float64Array(count);
    for (let i = 0; i < features.length; i++) {
      const row = (features[i] as number) * count;
      for (let c = 0; c < count; c++) scores[c] = (scores[c] as number) + (weights[row + c] as number);
    }
    const scale = 1 / Math.sqrt(features.length || 1);
    let total = 0;
    for (let c = 0; c < count; c++) total += scores[c] = Math.exp((scores[c] as number) * scale);
    for (let c = 0; c < count; c++) scores[c] = (scores[c] as number) / total;
    return scores;
  }

  // Each class is spread evenly through the lesson, which does the work of shuffling with no randomness.
  const lesson = classes
    .flatMap((examples, label) => {
      const features = examples.map(featuresOf);
      const repeated = Array.from({ length: Math.ceil(FEWEST_EXAMPLES / examples.length) }, () => features).flat();
      return repeated.map((features, i) => ({ features, label, place: ((i + label / count) * 0.6180339887) % 1 }));
    })
    .sort((a, b) => a.place - b.place);

  function learn(features: Features, label: number, rate: number) {
    const probabilities = predict(features);
    for (let c = 0; c < count; c++) {
      const error = Number(c === label) - (probabilities[c] as number);
      if (Math.abs(error) < CLOSE_ENOUGH) continue;
      const step = (rate * error) / Math.sqrt(features.length);
      for (let i = 0; i < features.length; i++) {
        const at = (features[i] as number) * count + c;
        weights[at] = (weights[at] as number) + step;
      }
    }
  }

  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { features, label } of lesson) learn(features, label, RATE * (1 - epoch / EPOCHS));
  }
  return (message) => predict(featuresOf(message));
}
