// Adds a context source: the team's glossary, for questions that use its terms, with the code that defines them.
import {
  type Candidate,
  type Collection,
  ContainerModule,
  ContextSource,
  Engine,
  type RequestFor,
} from '@germane/engine';

const GLOSSARY = {
  net: 'A price before tax, in cents.',
  vat: 'The tax on the net price.',
  dunning: 'The reminders that follow an unpaid invoice.',
};

class Glossary extends ContextSource<'ask'> {
  readonly id = 'glossary';
  readonly tasks = ['ask'] as const;

  async collect({ question, code }: RequestFor<'ask'>): Promise<Collection> {
    const words = new Set(question.toLowerCase().match(/\w+/g));
    const used = Object.entries(GLOSSARY).filter(([term]) => words.has(term));
    if (used.length === 0) return { none: 'the question uses no term of the glossary' };
    return used.map(([term, meaning]): Candidate => {
      const places = code.symbolsNamed(term).map(({ file, nameLine }) => `Defined at ${file.path}:${nameLine}.`);
      return {
        source: this.id,
        priority: 'found',
        relevance: 0.8,
        reason: `the question says "${term}"`,
        renderings: [{ detail: 'full', worth: 1, text: [`${term}: ${meaning}`, ...places].join(' ') }],
      };
    });
  }
}

const glossary = new ContainerModule(({ bind }) => {
  bind(ContextSource).toConstantValue(new Glossary());
});

await using engine = await Engine.open({ directory: '.', modules: [glossary] });
const { prompt } = await engine.ask({ question: 'Where is VAT added to the net price?' });
for (const { content } of prompt.messages) console.log(content);
