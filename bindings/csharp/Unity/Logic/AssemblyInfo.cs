using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("Vitals.Unity")]
[assembly: InternalsVisibleTo("Vitals.Unity.UI")]
