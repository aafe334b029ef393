; C, and the part of C++ that is C.

(function_definition declarator: (_) @declarator body: (_) @body) @definition.function
(type_definition type: (struct_specifier !name body: (_) @body) declarator: (type_identifier) @name) @definition.struct
(type_definition type: (union_specifier !name body: (_) @body) declarator: (type_identifier) @name) @definition.struct
(type_definition type: (enum_specifier !name body: (_) @body) declarator: (type_identifier) @name) @definition.enum
(type_definition declarator: (_) @declarator) @definition.type
(struct_specifier name: (_) @declarator body: (_) @body) @definition.struct
(union_specifier name: (_) @declarator body: (_) @body) @definition.struct
(enum_specifier name: (_) @declarator body: (_) @body) @definition.enum
(enumerator name: (_) @name) @definition.constant
(declaration (storage_class_specifier "extern") declarator: (_) @declarator (#set! declaration)) @definition.variable
(declaration declarator: (_) @declarator) @definition.variable
(field_declaration declarator: (_) @declarator) @definition.variable
(preproc_def name: (_) @name) @definition.macro
(preproc_function_def name: (_) @name) @definition.macro

(comment) @comment

(preproc_include) @import

[(compound_statement) (for_statement)] @block
(parameter_declaration declarator: (_) @parameter)
(preproc_params (identifier) @local)

(call_expression function: [(identifier) @call (field_expression field: (field_identifier) @call)])
(preproc_def value: (_) @unparsed)
(preproc_function_def value: (_) @unparsed)
(type_identifier) @type
[(identifier) (field_identifier)] @value

; Types and values. The strings come from `hideMacros`, which sees those in macros too.
(declaration type: (_) @declared declarator: (_) @declarator)
(field_declaration type: (_) @declared declarator: (_) @declarator)
(parameter_declaration type: (_) @declared declarator: (_) @declarator)
(function_definition type: (_) @declared declarator: (_) @declarator)
(type_definition type: (_) @declared declarator: (_) @declarator)
(cast_expression type: (_) @cast) @subject
(compound_literal_expression type: (_) @cast) @subject
(conditional_expression consequence: (_) @option alternative: (_) @option) @subject
(initializer_pair . (field_designator (field_identifier) @key))
(declaration type: (_) @cast declarator: (init_declarator value: (initializer_list) @subject))
(declaration
  type: (_) @cast
  declarator: (init_declarator declarator: (array_declarator) value: (initializer_list (initializer_list) @subject)))
