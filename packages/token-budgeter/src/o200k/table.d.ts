/** `Vocabulary.pack` of o200k_base, in base64. The build writes it. */
declare const packed: string;
export default packed;
