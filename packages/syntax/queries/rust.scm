(function_item name: (_) @name body: (_) @body) @definition.function
(foreign_mod_item body: (_ (function_signature_item name: (_) @name) @definition.function) (#set! declaration))
(function_signature_item name: (_) @name) @definition.function
(struct_item name: (_) @name body: (field_declaration_list)? @body) @definition.struct
(union_item name: (_) @name body: (_) @body) @definition.struct
(enum_item name: (_) @name body: (_) @body) @definition.enum
(enum_variant name: (_) @name) @definition.constant
(field_declaration name: (_) @name) @definition.field
(trait_item name: (_) @name body: (_) @body) @definition.interface
(impl_item
  type: [
    (type_identifier) @name
    (scoped_type_identifier name: (_) @name)
    (generic_type type: [(type_identifier) @name (scoped_type_identifier name: (_) @name)])
    (reference_type type: [(type_identifier) @name (primitive_type) @name (generic_type type: (type_identifier) @name)])
    (dynamic_type trait: (type_identifier) @name)
    (primitive_type) @name
    (tuple_type) @name
    (array_type) @name
    (unit_type) @name
  ]
  body: (_) @body) @definition.extension
(type_item name: (_) @name) @definition.type
(associated_type name: (_) @name) @definition.type
(mod_item name: (_) @name body: (_) @body) @definition.module
(mod_item name: (_) @name !body (#set! declaration)) @definition.module
(macro_definition name: (_) @name) @definition.macro
(const_item name: (_) @name) @definition.constant
(static_item name: (_) @name) @definition.variable
(let_declaration pattern: (identifier) @name value: (closure_expression body: (block) @body)) @definition.function
(let_declaration pattern: (identifier) @name) @definition.variable

(impl_item trait: (_) @supertypes)
(trait_item bounds: (_) @supertypes)
(attribute_item) @decorator
[(line_comment) (block_comment)] @comment

[(use_declaration) (extern_crate_declaration) (mod_item !body)] @import

[(closure_expression) (async_block)] @function
[(block) (match_arm) (for_expression) (if_expression)] @block

(parameter pattern: (_) @pattern)
(closure_parameters) @pattern
(let_declaration pattern: [(tuple_pattern) (tuple_struct_pattern) (struct_pattern) (slice_pattern) (reference_pattern) (ref_pattern)] @pattern)
(let_condition pattern: (_) @pattern)
(for_expression pattern: (_) @pattern)
(match_pattern . (_) @pattern)
(shorthand_field_identifier) @local
(type_parameter name: (_) @local)
(const_parameter name: (_) @local)
(lifetime (identifier) @ignore)
(label (identifier) @ignore)

(field_initializer field: (field_identifier) @key)
(field_pattern name: (field_identifier) @key)
(shorthand_field_initializer (identifier) @key)
(attribute [(identifier) @call (scoped_identifier name: (_) @call)])
(macro_invocation macro: [(identifier) @call (scoped_identifier name: (_) @call)])
(generic_function function: [(identifier) @call (scoped_identifier name: (_) @call) (field_expression field: (_) @call)])
(scoped_identifier path: [(identifier) @type (scoped_identifier name: (_) @type)] (#match? @type "^[A-Z]"))
(scoped_identifier path: (identifier) @key (#match? @key "^[a-z]"))
(type_identifier) @type
[(identifier) (field_identifier)] @value

; Items in a macro's arguments, which the grammar leaves as tokens.
(token_tree "fn" . (identifier) @name @definition.function)
(token_tree "struct" . (identifier) @name @definition.struct . ":" . (_) . (token_tree) @body)
(token_tree "struct" . (identifier) @name @definition.struct)
(token_tree "enum" . (identifier) @name @definition.enum)
(token_tree "const" . (identifier) @name @definition.constant . ":")
(token_tree "const" . (identifier) @name @definition.constant . "=")
(token_tree (identifier) @_ref . (identifier) @name @definition.variable . ":" (#eq? @_ref "ref"))
(token_tree "static" . (identifier) @name @definition.variable . ":")

; Types and values.
[(string_literal) (raw_string_literal) (char_literal)] @string
[(type_arguments) (type_parameters)] @angles
(parameter pattern: (_) @subject type: (_) @declared)
(field_declaration name: (_) @subject type: (_) @declared)
(const_item name: (_) @subject type: (_) @declared)
(static_item name: (_) @subject type: (_) @declared)
(let_declaration pattern: (_) @subject type: (_) @declared)
(let_declaration pattern: (_) @subject value: (_) @assigned)
(let_condition pattern: (_) @subject value: (_) @assigned)
(for_expression pattern: (_) @subject value: (_) @iterated)
(match_expression value: (_) @assigned body: (match_block (match_arm pattern: (match_pattern . (_) @subject) @within)) (#set! hoisted))
(let_declaration value: (match_expression body: (match_block (match_arm value: (_) @option))) @subject)
(let_declaration value: (if_expression consequence: (_) @option alternative: (else_clause (_) @option)) @subject)
(type_cast_expression type: (_) @cast) @subject
(closure_parameters (_pattern) @passed)
(closure_expression body: (_expression) @returned)
(function_item return_type: (_) @result)
(function_signature_item return_type: (_) @result)
(type_item type: (_) @result)
(impl_item type: (_) @result)
(ordered_field_declaration_list) @positional
(type_parameter name: (_) @generic)
(type_parameter name: (_) @subject bounds: (_) @bound)
(where_predicate left: (type_identifier) @subject bounds: (_) @bound)
