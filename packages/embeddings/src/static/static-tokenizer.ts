import { Tokenizer } from '@huggingface/tokenizers';

/** The parts of tokenizer.json that are read here. */
interface TokenizerJson {
  readonly added_tokens?: readonly { readonly content: string }[];
  readonly normalizer?: { readonly type: string } | null;
  readonly pre_tokenizer?: { readonly type: string } | null;
  readonly model?: { readonly unk_token?: string | null; readonly unk_id?: number | null };
}

/** One ASCII punctuation mark, or a run of other characters without white space. No BERT token spans two pieces. */
const PIECE = /[!-/:-@[-`{-~]|[^!-/:-@[-`{-~ \t\r\n]+/g;
const MAX_REMEMBERED_PIECES = 200_000;
/** A text is cut to this many characters for each token before tokenizing, which saves time and in practice loses no token. */
const MAX_CHARACTERS_PER_TOKEN = 32;

/** Token ids as model2vec takes them: no special tokens, no padding, and none for what the vocabulary lacks. */
export class StaticTokenizer {
  private readonly tokenizer: Tokenizer;
  private readonly unknownId: number | undefined;
  /** A text that holds one of these cannot be tokenized piece by piece. Undefined if this tokenizer never allows that. */
  private readonly addedTokens: readonly string[] | undefined;
  private readonly pieces = new Map<string, number[]>();

  constructor(json: TokenizerJson) {
    this.tokenizer = new Tokenizer(json, {});
    const unknown = json.model?.unk_token;
    this.unknownId = json.model?.unk_id ?? (unknown ? this.tokenizer.token_to_id(unknown) : undefined);
    const isBert = json.normalizer?.type === 'BertNormalizer' && json.pre_tokenizer?.type === 'BertPreTokenizer';
    this.addedTokens = isBert ? (json.added_tokens ?? []).map(({ content }) => content.toLowerCase()) : undefined;
  }

  encode(text: string, maxTokens: number): number[] {
    const head = text.slice(0, maxTokens * MAX_CHARACTERS_PER_TOKEN);
    const lowerCase = head.toLowerCase();
    const bySplitting = this.addedTokens?.every((token) => !lowerCase.includes(token));
    const ids = bySplitting ? this.encodePieces(head, maxTokens) : this.encodeWhole(head);
    return ids.slice(0, maxTokens).filter((id) => id !== this.unknownId);
  }

  /** Code repeats its words, so caching each piece's ids is several times faster than the library alone. */
  private encodePieces(text: string, maxTokens: number): number[] {
    if (this.pieces.size > MAX_REMEMBERED_PIECES) this.pieces.clear();
    const ids: number[] = [];
    for (const piece of text.match(PIECE) ?? []) {
      if (ids.length >= maxTokens) break;
      for (const id of this.pieces.get(piece) ?? this.remember(piece)) ids.push(id);
    }
    return ids;
  }

  private remember(piece: string): number[] {
    const ids = this.encodeWhole(piece);
    this.pieces.set(piece, ids);
    return ids;
  }

  private encodeWhole(text: string): number[] {
    return this.tokenizer.encode(text, { add_special_tokens: false }).ids;
  }
}
