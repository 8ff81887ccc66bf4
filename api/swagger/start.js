// Swagger UI prints a text field's `not` as a dump of its own data, and here it adds no rule.
const plainProperty = (Property, { React }) => (props) => props.propKey === "not" ? null : React.createElement(Property, props);

SwaggerUIBundle({
  url: "/openapi.json",
  dom_id: "#swagger-ui",
  deepLinking: true,
  persistAuthorization: true,
  displayRequestDuration: true,
  validatorUrl: null, // the default calls another host
  plugins: [{ wrapComponents: { Property: plainProperty } }],
});
