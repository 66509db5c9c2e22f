// Refuses text for players that is written in the web client's code, and not in its catalogues.

/** Attributes and properties whose values are shown or read out. */
const SHOWN = new Set([
  ...['alt', 'aria-label', 'aria-description', 'placeholder', 'title'],
  ...['empty', 'error', 'label', 'nobody', 'none', 'note', 'text', 'warning', 'what', 'yes'],
]);
/** The functions that put texts side by side. */
const JOINERS = new Set(['capitalised', 'dotted', 'listed', 'sentences', 'useTitle']);

const WORD = /\p{L}{2}/u;
/** "Remove", "Your turn", "A bot plays" or "is invited.", but no class, key, selector or path. */
const PROSE = /(^|\s)(\p{Lu}\p{Ll}+|A(?= ))( |[,.…:!?]?$)|\p{Ll} \p{Ll}+[.!?…](\s|$)/u;

/** Whether the value of `node` may be what a player is shown. */
function isShown(node) {
  const { parent } = node;
  switch (parent.type) {
    case 'ConditionalExpression':
      return parent.test !== node && isShown(parent);
    case 'BinaryExpression':
      return parent.operator === '+' && isShown(parent);
    case 'ArrayExpression':
    case 'LogicalExpression':
    case 'TemplateLiteral':
      return isShown(parent);
    case 'JSXExpressionContainer':
      return parent.parent.type !== 'JSXAttribute' || isShown(parent);
    case 'JSXAttribute':
      return SHOWN.has(parent.name.name);
    case 'Property':
      return parent.value === node && SHOWN.has(parent.key.name);
    case 'CallExpression':
      return JOINERS.has(parent.callee.name);
    default:
      return false;
  }
}

/** A type, what is compared, and the message of a fault that only a programmer meets. */
function isForCode({ parent }) {
  return (
    parent.type === 'TSLiteralType' ||
    parent.type === 'SwitchCase' ||
    (parent.type === 'BinaryExpression' && parent.operator !== '+') ||
    (parent.type === 'NewExpression' && /^(Range|Reference|Type)Error$/.test(parent.callee.name))
  );
}

export default {
  meta: {
    type: 'problem',
    messages: { literal: 'Put “{{text}}” in a catalogue, and call say() with its key.' },
  },
  create(context) {
    const refuse = (node, text) =>
      context.report({ node, messageId: 'literal', data: { text: text.trim() } });
    const check = (node, text) => {
      if (isShown(node) ? WORD.test(text) : PROSE.test(text) && !isForCode(node))
        refuse(node, text);
    };
    return {
      JSXText: (node) => /\p{L}/u.test(node.value) && refuse(node, node.value),
      Literal: (node) => typeof node.value === 'string' && check(node, node.value),
      TemplateLiteral: (node) => check(node, node.quasis.map((it) => it.value.cooked).join('0')),
    };
  },
};
