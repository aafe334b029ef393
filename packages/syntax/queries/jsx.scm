; Elements in lower case are HTML, not components.

(jsx_opening_element name: [(identifier) @call (member_expression property: (_) @call)])
(jsx_self_closing_element name: [(identifier) @call (member_expression property: (_) @call)])
(jsx_opening_element name: (identifier) @ignore (#match? @ignore "^[a-z]"))
(jsx_self_closing_element name: (identifier) @ignore (#match? @ignore "^[a-z]"))
(jsx_closing_element name: [(identifier) @ignore (member_expression (_) @ignore)])
(jsx_attribute (property_identifier) @key)

; A part of a compound component: `Menu.Item = Item`.
(assignment_expression
  left: (member_expression object: (identifier) @container property: (_) @name @subject)
  right: (identifier) @assigned
  (#match? @container "^[A-Z]")
  (#match? @name "^[A-Z].*[a-z]")) @definition.variable
