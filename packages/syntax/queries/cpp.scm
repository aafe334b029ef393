; Read with c.scm. A namespace is the file's package, not a definition: it would hold everything and say nothing.

(namespace_definition name: (_) @package)
(namespace_definition !name body: (_) @private)

(class_specifier name: (_) @declarator body: (_) @body) @definition.class
(function_definition declarator: (_) @declarator !body) @definition.function
(alias_declaration name: (_) @name) @definition.type
(concept_definition name: (_) @name) @definition.type
(declaration declarator: (init_declarator declarator: (identifier) @name value: (lambda_expression body: (_) @body))) @definition.function

(base_class_clause) @supertypes
(field_declaration_list (access_specifier) @access)
(template_declaration) @wrapper
(attribute_declaration) @decorator

(lambda_expression) @function
(function_definition !type declarator: (function_declarator declarator: (identifier) @_macro) (#match? @_macro "^[A-Z][A-Z0-9_]{3,}$")) @function
[(for_range_loop) (catch_clause)] @block

(optional_parameter_declaration declarator: (_) @parameter)
(variadic_parameter_declaration declarator: (_) @parameter)
(for_range_loop declarator: (_) @parameter)
(structured_binding_declarator (identifier) @local)
(type_parameter_declaration (type_identifier) @local)
(variadic_type_parameter_declaration (type_identifier) @local)
(optional_type_parameter_declaration name: (_) @local)
(lambda_capture_initializer left: (_) @local)
(destructor_name (identifier) @ignore)

(template_function name: (_) @call)
(template_method name: (_) @call)
(new_expression type: [(type_identifier) @call (template_type name: (_) @call)])
; An initializer names a field, or the constructor of a base class.
((field_initializer . (field_identifier) @key) (#not-match? @key "^[A-Z]"))
((namespace_identifier) @type (#match? @type "^[A-Z]"))

; Types and values.
(namespace_definition name: (_)) @namespace
[(template_argument_list) (template_parameter_list)] @angles
(optional_parameter_declaration type: (_) @declared declarator: (_) @declarator)
(for_range_loop type: (_) @declared declarator: (_) @declarator)
(for_range_loop declarator: (_) @declarator right: (_) @iterated)
(declaration type: (placeholder_type_specifier) declarator: (init_declarator declarator: (_) @declarator value: (_) @assigned))
(new_expression type: (_) @cast) @subject
(call_expression
  function: (template_function name: (_) @_callee arguments: (_ (_) @cast))
  (#match? @_callee "^(static|dynamic|const|reinterpret|down)_cast$")) @subject
(trailing_return_type (_) @result)
(alias_declaration type: (_) @result)
(type_parameter_declaration (type_identifier) @generic)
(optional_type_parameter_declaration name: (_) @generic)
; The body of a test is a method of its fixture.
(function_definition
  !type
  declarator: (function_declarator declarator: (identifier) @_macro parameters: (_ . (parameter_declaration) @subject @declared))
  (#match? @_macro "^(TEST_[FP]|TYPED_TEST|TEST_CASE_METHOD)$")
  (#set! as "this"))

; The ways to call a constructor: `A a(1)`, `A a{1}`, `A a(b)`, `A a`, `A{1}`, `new a::A` and `make_unique<A>(1)`.
(declaration
  type: [(type_identifier) @call @subject (_ name: (type_identifier) @call @subject)] @constructed
  declarator: (init_declarator declarator: (identifier) value: [(argument_list) (initializer_list)] @given))
(compound_statement
  (declaration
    type: [(type_identifier) @call @subject (_ name: (type_identifier) @call @subject)] @constructed
    declarator: (function_declarator parameters: (_) @given)))
(compound_statement
  (declaration
    type: [(type_identifier) @call @subject (_ name: (type_identifier) @call @subject)] @constructed
    declarator: (identifier) @given
    (#set! none)))
(compound_literal_expression type: [(type_identifier) @call @subject (_ name: (type_identifier) @call @subject)] @constructed value: (_) @given)
(new_expression type: (qualified_identifier name: (type_identifier) @call))
(call_expression
  function: (qualified_identifier
    name: (template_function name: (_) @_callee arguments: (_ (type_descriptor type: [(type_identifier) @call @subject (_ name: (type_identifier) @call @subject)]) @constructed)))
  arguments: (_) @given
  (#any-of? @_callee "make_unique" "make_shared"))
(new_expression type: (type_identifier) @subject @given !arguments (#set! none))
; The `f()` in `A a(f())` parses as the type of a function.
(parameter_declaration
  type: [(type_identifier) @call (qualified_identifier name: (type_identifier) @call)]
  declarator: (abstract_function_declarator !declarator))
