using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("Vitals.Unity.Logic")]
// The tests hold a copy of that assembly's sources.
[assembly: InternalsVisibleTo("Tests")]
